import './chart-element.js';
import './lesson-element.js';
