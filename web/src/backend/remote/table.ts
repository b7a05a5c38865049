import { token } from "../../app/identity";
import type { TableInvite } from "../backend";
import type { Advice, HintWish, Invite, Reseating, Said, Snapshot } from "../generated/types";
import { api } from "./http";

/** The operations of a table session that are one request each. */
export abstract class TableRequests {
  protected readonly route: string;

  constructor(readonly id: string) {
    this.route = `tables/${encodeURIComponent(id)}`;
  }

  /** Fetch the snapshot now. */
  abstract poll(): Promise<void>;

  /** Call one of this table's routes. */
  call<T>(method: string, action: string, body?: unknown): Promise<T> {
    return api<T>(method, action ? `${this.route}/${action}` : this.route, body);
  }

  async join(name: string): Promise<void> {
    await this.call("POST", "join", { name, token: token.peek() });
    await this.poll();
  }

  async reseat(place: number, kind: Reseating["kind"]): Promise<void> {
    await this.call("PUT", `places/${place}`, { kind });
    await this.poll();
  }

  closeTable(): Promise<void> {
    return this.call("DELETE", "");
  }

  async rematch(): Promise<string> {
    return (await this.call<Snapshot>("POST", "rematch")).table;
  }

  async decline(room: string): Promise<void> {
    await api("POST", `tables/${encodeURIComponent(room)}/decline`);
    await this.poll();
  }

  standIn(seat: number): Promise<void> {
    return this.call("POST", "stand-in", { seat });
  }

  react(says: Said["says"]): Promise<void> {
    return this.call("POST", "reactions", { says });
  }

  async invite(): Promise<TableInvite> {
    const invite = await this.call<Invite>("GET", "invite");
    // The query makes the browser fetch a new picture for a new link.
    return { ...invite, qrCode: `/api/${this.route}/invite.svg?${encodeURIComponent(invite.url)}` };
  }

  hint(wish: HintWish): Promise<Advice> {
    return this.call("POST", "hint", wish);
  }
}
