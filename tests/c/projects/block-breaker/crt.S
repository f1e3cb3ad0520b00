@ The loader has put everything in place.
	.text
	b	main
