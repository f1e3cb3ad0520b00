enum phase { AIMING, FLYING };

extern enum phase game_phase(void);
extern void game_enter(enum phase next);
extern void game_score(void);
extern int game_tapped(int button);
