import { type LicenceFile, readLicences } from "../../backend/licences";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { Page } from "../../ui/page/Page";
import { words } from "./engine/words";
import "./offline.css";

export function Licences() {
  return (
    <Page title={words.licences} back="/offline">
      <p class="hint">{words.licencesText}</p>
      <Group title={words.page} file="licenses.md" />
      <Group title={words.font} file="font-license.md" />
      <Group title={words.engine} file="engine-licenses.md" />
    </Page>
  );
}

function Group({ title, file }: { title: string; file: LicenceFile }) {
  const loaded = useLoad(() => readLicences(file), [file]);
  return (
    <section class="paper licences" aria-label={title}>
      <h2>{title}</h2>
      {loaded.value?.map(({ name, text }) => (
        <details key={name} lang="en" dir="ltr">
          <summary>{name}</summary>
          <pre>{text}</pre>
        </details>
      )) ?? <UnloadedPart load={loaded} />}
    </section>
  );
}
