import { LESSON_WORDS, type LessonWords } from '../../i18n/lesson-words.js';
import { Component } from '../../ui/component.js';

/**
 * A component with the lesson's words, which are a separate catalogue so that they load with the
 * lesson.
 */
export class LessonComponent extends Component {
  protected get lesson(): LessonWords {
    return LESSON_WORDS[this.words.locale];
  }
}
