/** What a page must know of its course to keep a student's work. The site builder writes it in. */
export interface CourseOutline {
  /** From course.yaml, which need not have one. */
  id?: string;
  title: string;
  /** As LESSON/TASK, in the course's order. */
  tasks: string[];
  /** For each task that sets one of our exercises, its name. */
  exercises: Record<string, string>;
  /** The weight of each task that does not weigh 1. */
  points?: Record<string, number>;
}
