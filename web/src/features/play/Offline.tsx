import { common } from "../../app/words";
import type { LiveTable } from "../../backend/remote/live";

export function Offline({ live }: { live: LiveTable }) {
  return live.online.value ? null : (
    <p class="notice" role="status">
      {live.pending.value ? common.willSend : common.reconnecting}
    </p>
  );
}
