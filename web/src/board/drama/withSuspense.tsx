import { createContext, type FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import { Suspense } from "./declaration/Suspense";
import { type Frame, useSuspense } from "./declaration/useSuspense";

/** Whether this page has seen the game while it was still being played. */
export const Witnessed = createContext(false);

/** A table on which each declaration is kept in suspense before anything shows its outcome. */
export function withSuspense<P extends Frame>(Table: FunctionComponent<P>): FunctionComponent<P> {
  return (newest) => {
    const [props, declaration] = useSuspense(newest);
    const { scene } = props;
    const witnessed = useMemo(() => !scene.view.over, [scene.table]);
    return (
      <Witnessed.Provider value={witnessed}>
        <Table {...props} />
        <Suspense scene={scene} declaration={declaration} />
      </Witnessed.Provider>
    );
  };
}
