import type { Backend } from "./backend";
import { remoteBackend } from "./remote/remote";

export const backend: Backend = remoteBackend;
