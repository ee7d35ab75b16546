import { drawing } from "./drawings";

export default drawing(
  "0 0 100 100",
  `<circle fill="none" stroke-width="9" cx="24" cy="20" r="11"/>
<circle fill="none" stroke="#ffcb2e" stroke-width="3" cx="24" cy="20" r="11"/>
<path fill="#c9cfd8" d="M37 16h22v16H37z"/>
<ellipse fill="#6cbf3c" cx="48" cy="62" rx="31" ry="35"/>
<path fill="none" d="M21 46q27 9 54 0M17 63q31 10 62 0M22 80q26 9 52 0M42 28q-14 34 0 68M54 28q14 34 0 68"/>
<path fill="none" stroke="#e4ffc2" d="m25 55 5 1M30 41l4-4"/>
<path fill="#ff7059" d="M35 7h27q25 14 28 54l-8 1Q78 30 58 18H35z"/>`,
);
