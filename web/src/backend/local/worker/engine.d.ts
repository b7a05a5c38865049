declare module "virtual:engine" {
  /** It is sent as pieces of its gzip stream. The hash and `size` are of the unpacked file. */
  export interface EngineFile {
    name: string;
    /** From the app's root. */
    path: string;
    sha256: string;
    size: number;
    gzipSize: number;
  }
  export const ENGINE: { version: string; files: EngineFile[] };
}
