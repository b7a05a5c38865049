import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  sound: ["Sound on your turn", "وقتی نوبتم شد صدا بده"],
  effects: ["Sounds of the game", "صداهای بازی"],
  vibration: ["Vibration on your turn", "وقتی نوبتم شد بلرز"],
  otherTables: ["Tell me of turns at other tables", "نوبتم در میزهای دیگر را خبر بده"],
  language: ["Language", "زبان"],
  theme: ["Theme", "ظاهر"],
  auto: ["Auto", "خودکار"],
  light: ["Light", "روشن"],
  dark: ["Dark", "تیره"],
  offline: ["Offline play and backup", "بازی بدون اینترنت و پشتیبان"],
  digits: ["Digits", "رقم‌ها"],
});
