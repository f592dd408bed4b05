// What `exercises start` writes into files.js and scenes.js.

declare const lessonOfFile: Record<string, string>;
declare const builtInScenes: { group: string; title: string; about: string; file: string; text: string }[];

// What `lessons site` writes into kit.js: the text of each file, by its name.

declare const kitFiles: Record<string, string>;
