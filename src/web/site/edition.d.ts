// scripts/assemble_site.py declares these at the top of boot.js and offline.js.

/** A hash of the whole site, which is part of the name of each script and of the module. */
declare const EDITION: string;
declare const FILES: string[];
declare const MODULE: { name: string; bytes: number };
/** The messages of each page.ftl, by language. Only boot.js has them. */
declare const WORDS: Record<string, Record<string, string>>;
