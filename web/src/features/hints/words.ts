import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  thinking: ["Thinking…", "دارم فکر می‌کنم…"],
  showMe: ["Show me", "توضیح بده"],
  gotIt: ["Got it", "فهمیدم"],
  writeDown: ["Write it down", "یادداشت کن"],
  rubOut: ["Rub it out", "پاکش کن"],
  whichCard: ["Which card?", "کدام کارت؟"],
});
