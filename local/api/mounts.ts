/** The very modules that Vercel runs, by the first part of their path after `/api/`. */
const MOUNTS = {
  '': () => import('@/app/api/[[...route]]/route'),
  account: () => import('@/app/api/account/[[...route]]/route'),
  admin: () => import('@/app/api/admin/[[...route]]/route'),
  autobattler: () => import('@/app/api/autobattler/[[...route]]/route'),
  'connect-four': () => import('@/app/api/connect-four/[[...route]]/route'),
  dungeon: () => import('@/app/api/dungeon/[[...route]]/route'),
  match3: () => import('@/app/api/match3/[[...route]]/route'),
  'openapi.json': () => import('@/app/api/openapi.json/route'),
  raycaster: () => import('@/app/api/raycaster/[[...route]]/route'),
};

type MountName = keyof typeof MOUNTS;

export const MOUNT_NAMES = Object.keys(MOUNTS) as MountName[];

export function mountOf(path: string): MountName {
  const [, , part] = path.split(/[/?]/);
  return MOUNT_NAMES.find((name) => name === part) ?? '';
}

/** A mount has one handler for all methods. */
export async function loadMount(name: MountName) {
  return (await MOUNTS[name]()).GET;
}
