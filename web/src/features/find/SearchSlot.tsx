import { lazy } from "../../ui/loading/lazy";
import { search } from "./search";

const SearchBar = lazy(async () => (await import("./SearchBar")).SearchBar, true);

/** The bar's code is fetched only for someone who is looking for a game. */
export function SearchSlot() {
  return search.value && <SearchBar />;
}
