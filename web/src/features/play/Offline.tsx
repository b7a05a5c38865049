import { common } from "../../app/words";
import type { TableSession } from "../../backend/backend";

export function Offline({ live }: { live: TableSession }) {
  return live.online.value ? null : (
    <p class="notice" role="status">
      {live.pending.value ? common.willSend : common.reconnecting}
    </p>
  );
}
