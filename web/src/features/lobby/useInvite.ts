import { useEffect } from "preact/hooks";
import type { TableInvite, TableSession } from "../../backend/backend";
import { type Loaded, useLoad } from "../../ui/loading/useLoad";

export function useInvite(live: TableSession): Loaded<TableInvite> {
  const invite = useLoad(() => live.invite(), [live]);
  // A server that was restarted to let friends in has a new address to offer.
  useEffect(() => {
    if (live.online.value && (invite.value || invite.delay)) invite.retry();
  }, [live.online.value]);
  return invite;
}
