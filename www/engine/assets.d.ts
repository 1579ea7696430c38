declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const packed: import("./unpack.js").Packed;
  export default packed;
}
