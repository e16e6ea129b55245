/** The default export of each `.tsx` file in `bench/suites`. `files` are the levels named on the command line. */
export type Suite = (options: { files: readonly string[] }) => Promise<void>
