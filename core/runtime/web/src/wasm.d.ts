/** The compiled runtime. build.sh writes the module. */
export declare const wasmBase64: string;
