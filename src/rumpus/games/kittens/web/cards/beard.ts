// The icon set has no beard without a man in it.
const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">
<path fill="#5a3420" d="M10 8q6 24 26 28q8 18 28 18t28-18q20-4 26-28q10 34-4 60l-6-4q-2 22-16 34l-5-6q-6 18-23 28q-17-10-23-28l-5 6q-14-12-16-34l-6 4q-14-26-4-60z"/>
<path fill="#7d4b2c" d="M64 26q-14-10-26 4q-8 8-18 2q6 18 26 14q12-2 18-10q6 8 18 10q20 4 26-14q-10 6-18-2q-12-14-26-4z"/>
<path fill="none" stroke="#7d4b2c" stroke-width="4" stroke-linecap="round" d="M42 62q0 12 6 20M64 68v30M86 62q0 12-6 20"/>
</svg>`;

export default `data:image/svg+xml,${encodeURIComponent(svg)}`;
