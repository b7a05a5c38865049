/**
 * - `unreachable`: no reply came, so the operation may or may not have happened.
 * - `busy`: it can't be done just now.
 * - `damaged`: what is stored can't be read.
 * - `refused`: it was understood, and the answer is no.
 */
export type FailureKind = "unreachable" | "busy" | "damaged" | "refused";

/** A failed operation. Its `code` is for programs, and its message for the player. */
export class BackendError extends Error {
  constructor(
    readonly kind: FailureKind,
    readonly code: string,
    message: string,
    /** How long the backend asks to be left alone. */
    readonly waitMs = 0,
  ) {
    super(message.charAt(0).toUpperCase() + message.slice(1));
  }

  /** Whether the same operation may well work in a moment. */
  get passing(): boolean {
    return this.kind === "unreachable" || this.kind === "busy";
  }
}

/** A failure of the game on this device, for which the connection is not to blame. */
export class DeviceError extends BackendError {}

export const isPassing = (error: unknown): error is BackendError =>
  error instanceof BackendError && error.passing;
