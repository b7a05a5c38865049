import { bilingual, n } from "../../app/bilingual";
import { BackendError } from "../../backend/errors";
import { ratingChange } from "../../backend/people/rating";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import "./rating.css";

const words = bilingual({
  rating: ["Your rating", "امتیاز تو"],
  failed: ["Your new rating hasn't come.", "امتیاز تازه‌ات نرسید."],
});

/** The rating after a table's game, and by how much the game changed it. */
export function NewRating({ table }: { table: string }) {
  const load = useLoad(() => ratingChange(table), [table]);
  if (load.error instanceof BackendError && load.error.code === "not-rated") return null;
  if (load.error || load.delay) return <UnloadedPart load={load} failed={words.failed} />;
  const { rating, change } = load.value ?? {};
  return (
    <p class="new-rating" role="status">
      {words.rating} {rating && <b>{n(rating)}</b>}{" "}
      {change === undefined ? (
        "…"
      ) : (
        <span dir="ltr" class={change > 0 ? "up" : change < 0 ? "down" : undefined}>
          {change > 0 ? "+" : change < 0 ? "−" : "±"}
          {n(Math.abs(change))}
        </span>
      )}
    </p>
  );
}
