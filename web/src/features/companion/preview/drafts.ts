import { stored } from "../../../app/stored";

/** Texts that are not yet taken as sheets. A file has its own, so that it can't replace a paste. */
export const drafts = {
  pasted: stored("sheets.pasted", ""),
  opened: stored("sheets.opened", ""),
};

export type Source = keyof typeof drafts;
