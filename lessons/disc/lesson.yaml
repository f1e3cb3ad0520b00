start: lab=disc&enlarge=on
minutes: 35
