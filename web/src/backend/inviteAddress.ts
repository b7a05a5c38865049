const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A cookie, so that each link and QR code that this browser asks for follows the choice. */
export function chooseInviteAddress(address: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no Cookie Store.
  document.cookie = `ramz-invite-address=${address}; path=/api; max-age=${YEAR_SECONDS}; samesite=strict`;
}
