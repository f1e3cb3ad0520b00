OBJECTS = crt.o main.o game.o ball.o racket.o block.o box.o

game.mb: $(OBJECTS)
	arm-none-eabi-gcc -nostartfiles -Ttext=0x02000000 $(OBJECTS) -o game.elf
	arm-none-eabi-objcopy -O binary game.elf game.mb
