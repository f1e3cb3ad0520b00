title: My course
summary: One or two sentences for the front page.
# Keeps students’ progress apart from that of other courses on the same host. Leave it as it is.
id: COURSE-ID
parts:
  - title: Week 1
    lessons:
      # A folder beside this file.
      - first-lesson
      # One of Subpixel's own. A wrong name here prints the whole list.
      - subpixel/fixed-point
