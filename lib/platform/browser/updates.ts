import { create } from 'zustand';
import { BUILD, BUILD_HEADER } from '../build';

/** Whether the server runs another build than this page. */
export const useIsOutdated = create(() => false);

/** Looks at an answer of the API, so that no page has to poll for updates. */
export function noteBuild({ headers }: Response): void {
  const build = headers.get(BUILD_HEADER);
  if (build) {
    useIsOutdated.setState(build !== BUILD, true);
  }
}
