// Two arrows that chase each other, which Noto has only on a grey button.

const ARROW = "M12 58a53 53 0 0 1 88-32l11-11 5 43-43-5 12-12a32 32 0 0 0-52 17z";

const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">
<g stroke="#2a1033" stroke-width="4" stroke-linejoin="round">
<path d="${ARROW}" fill="#fff7e6"/><path d="${ARROW}" fill="#ffcb2e" transform="rotate(180 64 64)"/>
</g></svg>`;

export default `data:image/svg+xml,${encodeURIComponent(svg)}`;
