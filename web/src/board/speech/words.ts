import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  anyTile: ["any tile", "هر کاشی‌ای"],
  ruledOut: ["ruled out", "رد شده"],
});
