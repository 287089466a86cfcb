// Tells TypeScript what a board gets when it imports these files.
declare module '*.css';
declare module '*.svg' {
  const url: string;
  export default url;
}
