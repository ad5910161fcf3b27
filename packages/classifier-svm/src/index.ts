export { svm } from "./svm.js";
