/** The whole address of a path, base included. With no SITE_URL it stays a path, which is right on any host. */
export const publicUrl = (path: string): string => import.meta.env.SITE_ORIGIN + path;
