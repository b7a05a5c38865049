import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  sound: ["Sound on your turn", "صدا در نوبت تو"],
  vibration: ["Vibration on your turn", "لرزش در نوبت تو"],
  language: ["Language", "زبان"],
  theme: ["Theme", "ظاهر"],
  auto: ["Auto", "خودکار"],
  light: ["Light", "روشن"],
  dark: ["Dark", "تیره"],
  digits: ["Digits", "رقم‌ها"],
});
