// Types that several boards share.

/**
 * A seat's `preview`. A query has one key, which says what the reply is.
 * @template Query
 * @template Replies By the query's key.
 * @typedef {<Key extends keyof Query & keyof Replies>(
 *   query: Pick<Query, Key>,
 * ) => Promise<Replies[Key] | null>} PreviewOf
 */

export {};
