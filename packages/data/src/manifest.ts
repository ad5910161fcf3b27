// A. Saxena and K. Goebel (2008), "Turbofan Engine Degradation Simulation Data Set", NASA Prognostics Data
// Repository, NASA Ames Research Center.

export const urls: readonly string[] = [
  "https://phm-datasets.s3.amazonaws.com/NASA/6.+Turbofan+Engine+Degradation+Simulation+Data+Set.zip",
  "https://data.nasa.gov/docs/legacy/CMAPSSData.zip",
];

/** The SHA-256 of each published file. */
export const checksums: Readonly<Record<string, string>> = {
  "RUL_FD001.txt": "a19c8ec94931949d0485bdc35118206e9c81c4547b422efb9cf86f4ceddbceca",
  "RUL_FD002.txt": "c851dd96a6ea6998d3c4a8f834d3c8013aa90e93a6ed950dc826ad0655b2906b",
  "RUL_FD003.txt": "df1e0566306b174a2de41c67a3e7a51877889598b78643fc3e5685259091b7cb",
  "RUL_FD004.txt": "196b836b85a95ac7fdbbf29c5fdf1657382eafa445644d114ffaaf50dc2975e1",
  "test_FD001.txt": "3cda7109ce17bafb5443f2ac926cfcf88154b941b8c4cf95eb55d1ddd6f52851",
  "test_FD002.txt": "de7b5bf7e998a985c378488480528b7c02cff1406a46740def362dda8d9b4e02",
  "test_FD003.txt": "299babd63c8d987cef079c4a425429f33b3a34797d803bbe2ad48c29dbd0d790",
  "test_FD004.txt": "1dc675fff0624bac10786927c6715b37d1297657137400d2b1a3138d777a3ba5",
  "train_FD001.txt": "963b5e22825b34d8b21c69e1aeb4af3e647050eb672ee8834ba4b5d91d2de0f8",
  "train_FD002.txt": "dac6c4dbc4e7c1bdeb5747da3d313d05c395bb99801b44a002b26a2ba13d788f",
  "train_FD003.txt": "2abbe9968cc5e8eb091980f51b20f62bb4127336d3482cb52071d53bf23329e2",
  "train_FD004.txt": "27ef6160b6a1dcb2613a88de9c239f763b223f02cdc41dc5cdedc5dc189b6218",
};

export const fileNames: readonly string[] = Object.keys(checksums);

interface Part {
  readonly rows: number;
  /** The `fingerprint` of the published numbers. */
  readonly fingerprint: string;
}

export interface Subset {
  readonly name: string;
  readonly description: string;
  readonly train: Part;
  readonly test: Part;
}

export const subsets: readonly Subset[] = [
  {
    name: "FD001",
    description: "100 training engines, one operating regime, one fault mode",
    train: { rows: 20631, fingerprint: "a06564a274d48a3917994a5d1e266701f30f4a381aa03139d404e1440eb92809" },
    test: { rows: 13096, fingerprint: "b44e81b1ec0e8a531b107c518418bcd15bf5489c19d2d3a6b8804f94eae81acd" },
  },
  {
    name: "FD002",
    description: "260 training engines, six operating regimes, one fault mode",
    train: { rows: 53759, fingerprint: "9874ddfa8f4f2b1b7652d0d440d56e1ab6fadb2e87d4838cf7a7990f029fcdfd" },
    test: { rows: 33991, fingerprint: "8cf2ee08cc7b901c3356a27364293dff77ab194b637d6f8edbedc745cc3e750a" },
  },
  {
    name: "FD003",
    description: "100 training engines, one operating regime, two fault modes",
    train: { rows: 24720, fingerprint: "180d0fb7a3878ee7796a7f09a6718e12068b8e08362dd40654d7cf38d793adfc" },
    test: { rows: 16596, fingerprint: "60d2d69f50c2b7b901a5dca41c3650a4f8fb38c22cdd4ed92bbdf371f4c83cee" },
  },
  {
    name: "FD004",
    description: "249 training engines, six operating regimes, two fault modes",
    train: { rows: 61249, fingerprint: "3f37a2ee011bb57bea73b2faac87570cbfd63467f5301e5bed880eb79baf6be8" },
    test: { rows: 41214, fingerprint: "a4f33f7b9b5a37a9b91f6524d70ee3adf6c6162c31aa327e592418a2ca24b7de" },
  },
];
