import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  privateLink: ["Private link", "لینک خصوصی"],
  privateWarning: [
    "This is not an invitation. Whoever opens it takes all your seats and sees your tiles. Send it to nobody but yourself.",
    "این لینک برای دعوت نیست! هر کس بازش کند همه صندلی‌هایت را می‌گیرد و کاشی‌هایت را می‌بیند. آن را فقط برای خودت بفرست.",
  ],
  privateAdvice: [
    "A messenger's browser may forget your games. Keep this link in your saved messages, and open it where you want to go on.",
    "مرورگرِ پیام‌رسان‌ها ممکن است بازی‌هایت را فراموش کند. این لینک را در پیام‌های ذخیره‌شده نگه دار و هر جا خواستی ادامه بدهی، بازش کن.",
  ],
  copyPrivate: ["Copy private link", "کپی لینک خصوصی"],
  moveHere: ["Move my games here", "انتقال بازی‌هایم به اینجا"],
  moveQuestion: [
    "This private link moves its games into this browser. The browser that made it loses them; the games already here stay.",
    "این لینک خصوصی، بازی‌هایش را به این مرورگر می‌آورد. مرورگر قبلی دیگر آن‌ها را ندارد و بازی‌های همین مرورگر هم سر جایشان می‌مانند.",
  ],
  sameBrowser: [
    "This link belongs to this browser: your games are already here.",
    "این لینک مال همین مرورگر است و بازی‌هایت همین‌جاست.",
  ],
  brokenLink: [
    "This private link is cut short. Copy it again, whole.",
    "این لینک خصوصی ناقص است. دوباره کاملش را کپی کن.",
  ],
  moved: [
    (count: number) =>
      count
        ? `Games moved here: ${n(count)}. From now on, keep this link instead:`
        : "No games were moved. A private link is used up once it has moved them.",
    (count: number) =>
      count
        ? `${n(count)} بازی به اینجا آمد. از این به بعد این لینک جدید را نگه دار:`
        : "هیچ بازی‌ای منتقل نشد. هر لینک خصوصی فقط یک بار کار می‌کند.",
  ],
  leftBehind: [
    (count: number) =>
      `Left where they were, since this browser has another seat in them: ${n(count)}.`,
    (count: number) => `${n(count)} بازی سر جایش ماند، چون این مرورگر در آن صندلی دیگری دارد.`,
  ],
});
