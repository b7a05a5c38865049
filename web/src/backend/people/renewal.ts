/** For the service worker, which has no token and none of the page's storage. */
export async function sendRenewal(old: PushSubscription, renewed: PushSubscription): Promise<void> {
  await fetch("/api/push/renewal", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ old, new: renewed }),
  });
}
