declare module "virtual:engine" {
  /** A gzip stream, which is sent and stored as it is: the hash and both sizes are of that. */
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
