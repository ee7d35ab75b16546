import "./kit/theme.css";
import "./kit";
