title: わたしの授業
summary: トップページに載せる、1〜2 文の紹介です。
# 同じサーバーにあるほかのコースと、進み具合を区別します。変えないでください。
id: COURSE-ID
parts:
  - title: 第 1 週
    lessons:
      # このファイルと同じ場所にあるフォルダの名前です。
      - first-lesson
      # Subpixel に付属のレッスンです。名前を間違えると、一覧が表示されます。
      - subpixel/fixed-point
