import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}

const standalone = matchMedia("(display-mode: standalone)");

export const installed = signal(standalone.matches);
/** The browser's own question, where it lends it to the page. It can be asked once. */
export const installPrompt = signal<InstallPrompt | null>(null);
/** An iPad calls itself a Mac. */
export const onIPhone =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

export function install(): void {
  void installPrompt.peek()?.prompt();
  installPrompt.value = null;
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});
addEventListener("appinstalled", () => (installed.value = true));
