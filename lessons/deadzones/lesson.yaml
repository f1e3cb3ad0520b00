start: lab=deadzone
minutes: 40
