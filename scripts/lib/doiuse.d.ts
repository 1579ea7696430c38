// The package ships no types.
declare module "doiuse" {
  export default function doiuse(options: {
    browsers: string[];
    ignore: string[];
    onFeatureUsage(usage: { message: string; featureData: { missing?: string } }): void;
  }): import("postcss").Plugin;
}
