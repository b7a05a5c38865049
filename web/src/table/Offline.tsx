import type { LiveTable } from "../api/live";
import { common } from "../i18n/common";

export function Offline({ live }: { live: LiveTable }) {
  return live.online.value ? null : (
    <p class="notice" role="status">
      {live.pending.value ? common.willSend : common.reconnecting}
    </p>
  );
}
