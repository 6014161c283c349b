import { UNKNOWN_ORIGIN } from '../../build/address.ts';

export const IS_HOST_KNOWN = import.meta.env.SITE !== UNKNOWN_ORIGIN;

/** The whole address of a path, base included. With no SITE_URL it stays a path, which is right on any host. */
export const publicUrl = (path: string): string => (IS_HOST_KNOWN ? import.meta.env.SITE + path : path);
