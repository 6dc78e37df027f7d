# yaml-language-server: $schema=../schema.json
languages:
  it:
    name: Italiano
    texts:
      title: Orbarium
      name_player: Giocatore
      name_bot: Bot

      menu_tagline: Tre giochi in piccoli mondi
      menu_alone: Giocatore singolo
      menu_split: Schermo diviso
      menu_replays: Replay
      menu_settings: Opzioni
      menu_credits: Crediti
      menu_intro: Intro
      menu_players: Giocatori
      menu_players_about: Fino a quattro su uno schermo, ognuno con un pad o una parte della tastiera.
      menu_difficulty: Difficoltà
      menu_difficulty_about: Cambia le tue vite, la velocità dei mostri e il tempo a disposizione.
      difficulty_easy: Facile
      difficulty_normal: Normale
      difficulty_hard: Difficile
      level_endless: Senza fine
      level_endless_about: Un nuovo livello dopo l'altro, creato per te e sempre più difficile.
      level_daily: Livello del giorno
      level_daily_about: Ogni giorno uno nuovo, uguale per tutti.
      intro_skip: Un tasto per saltare
      demo_any_key: Demo. Premi un tasto per giocare
      replay_demo: Demo
      replay_today: oggi
      replay_days: "{} g fa"
      pad_connected: Pad collegato
      pad_gone: Pad scollegato
      menu_play: Gioca
      menu_host: Crea partita
      menu_join: Unisciti
      menu_orb: Sfera
      menu_quality: Qualità
      menu_quit: Esci
      menu_facts: "Perle: {}     Mostri: {}"
      menu_medals: "Oro: {}     Argento: {}     Bronzo: {}"
      menu_more: Altri livelli
      menu_reading: "Lettura dei livelli: {} su {}"
      menu_worlds: Mondi
      menu_made: Creati al momento
      menu_won: "Medaglie: {} su {}"
      menu_gold: "Oro: {}"
      game_maze: Labirinto
      game_marble: Biglia
      game_sandbox: Sandbox
      menu_broken: difettoso
      quality_auto: "Auto: {}"
      quality_low: Bassa
      quality_medium: Media
      quality_high: Alta

      form_open: Apri la lobby
      form_level: Livello
      form_mode: Modalità
      form_listen: In ascolto su
      form_everywhere: Ogni indirizzo
      form_port: Porta
      form_bad_port: La porta è un numero da 1 a 65535
      form_port_taken: Un altro programma usa questa porta; cambiala
      form_join: Vai a questo indirizzo
      form_password: Password
      form_password_needed: Scrivi la password della partita e premi Invio
      form_name: Nome
      form_color: Colore
      form_players_here: Giocatori qui
      form_part: Ruolo
      form_watch: Guarda
      form_back: Indietro
      form_searching: Cerco partite…
      form_players: "{} su 16"
      form_locked: password
      form_running: in corso
      form_address: Indirizzo
      form_address_about: O scrivi un indirizzo o un nome host
      form_address_good: Premi Invio per unirti
      form_resolving: Lo sto cercando…
      mode_coop: Co-op
      mode_coop_about: Ripulite insieme il labirinto
      mode_coop_course: Un solo tempo, e tutti devono arrivare
      mode_coop_world: Costruite un mondo insieme
      mode_versus: Sfida
      mode_versus_about: Scudi e colpi catturano i rivali; vince chi fa più punti
      mode_versus_course: Una gara, e le spinte valgono
      mode_versus_world: Due squadre seminano cellule; vince chi ne ha di più
      mode_chase: Caccia
      mode_chase_about: Siete i mostri; chi prende la sfera diventa sfera

      lobby: Lobby
      lobby_knocking: In attesa di risposta dall'host…
      lobby_receiving: Ricezione del livello
      lobby_start: Inizia la partita
      lobby_address: Gli amici ti trovano su {}
      lobby_not_all_ready: Non tutti sono ancora pronti
      lobby_will_watch: Starai a guardare
      lobby_be_ready: Ci sono
      lobby_unready: Aspettatemi
      lobby_add_bot: Aggiungi bot
      lobby_remove: Rimuovi
      lobby_chat: Chat
      lobby_ready: pronto
      lobby_waiting: non pronto
      lobby_loading: carica
      lobby_watching: guarda
      lobby_ping: "{} ms"
      lobby_joined: "{} è in partita"
      lobby_left: "{} ha lasciato"
      lobby_running: Ancora in corso
      lobby_no_drop: Per aprire un file, lascia prima la partita.
      parting_version: L'host usa un'altra versione di Orbarium.
      parting_full: La partita è al completo.
      parting_password: Serve la password della partita.
      parting_removed: L'host ti ha rimosso dalla partita.
      parting_left: L'host se n'è andato.
      parting_silent: Connessione persa. Chi rientra con lo stesso nome mantiene il posto.
      parting_noanswer: Nessuna partita a questo indirizzo.
      parting_garbled: L'host ha inviato dati senza senso.

      worlds: I tuoi mondi
      worlds_about: Riprendi un mondo salvato o creane uno nuovo. Anche i mondi qui sotto si salvano qui, appena ci costruisci.
      worlds_deleted: Mondi eliminati
      world_chosen: Mondo
      world_new: Nuovo mondo
      world_create: Crea e gioca
      world_nameless: Mondo
      world_size: Dimensioni
      world_terrain: Terreno
      world_seed: Seme
      world_rule: Regola
      world_creative: Creativa
      world_creative_about: Tutti i blocchi, pennelli, annulla, meteo e ora
      world_adventure: Avventura
      world_adventure_about: Costruisci con ciò che scavi e riempi il diario
      world_life: Life
      world_life_about: Una griglia di cellule che nascono e muoiono per una regola
      world_damaged: Danneggiato
      world_newer: Di una versione più recente
      world_backup: Copia
      world_rename: Premi Invio per rinominarlo
      world_copy: Copia
      world_copy_of: "{} copia"
      world_delete: Elimina
      world_deleted: "{} ora è tra i mondi eliminati"
      world_restore: Ripristina
      world_restored: "{} è di nuovo tra i tuoi mondi"
      world_saved: Salvato in {}
      world_exported: Esportato in {}
      world_left_out: "Tralasciato: {}"
      world_minutes: "{} min"
      worlds_none: Non ce ne sono
      world_unsaved: "{}. Se esci lo stesso, perdi ciò che non è salvato."
      restore_points: Punti di ripristino
      restore_saved: Salvataggio
      restore_opening: Prima dell'apertura
      restore_go_back: Torna a questo
      restore_go_back_about: Anche lo stato attuale viene conservato
      restore_copy: Tieni come nuovo mondo
      restore_copy_about: Il mondo stesso resta com'è
      restore_done: "{} è tornato allo stato del {}"
      restore_copied: "{} è ora tra i tuoi mondi"
      restore_none: Questo livello non ha ancora salvataggi precedenti
      restore_in_editor: "Questo è il livello del {}. Salva per tenerlo, oppure annulla."
      restore_save_first: "È troppo diverso per poterlo annullare: prima salva"

      tool_build: Posa
      tool_draw: Disegna
      tool_net: Retino
      tool_shovel: Pala
      tool_stamp: "Timbro: {}"
      tool_brush: "Pennello: {}"
      tool_blocks: Blocchi
      tool_journal: Diario
      tool_patterns: Schemi
      patterns_help: Indica uno schema per saperne di più. Cliccalo per usarlo come timbro.
      tool_start: Partenza
      tool_goal: Arrivo
      help_flag: Clicca dove va la bandiera. Cliccala di nuovo per toglierla.
      tool_undo: Annulla
      tool_redo: Ripeti
      tool_weather: Cambia meteo
      tool_later: Più tardi
      tool_step: Passo
      tool_back: Indietro
      tool_rewind: Com'era all'inizio
      tool_clear: Svuota
      tool_rule: Altra regola
      tool_wraps: Unisci i bordi
      tool_save: Salva
      tool_export: Esporta
      pace_generations: "{}/s"
      help_build: "{}: clic sinistro posa, clic destro scava"
      help_draw: Trascina per disegnare cellule; da una viva, cancelli
      help_net: Clicca un animale per sollevarlo
      help_shovel: Clicca una pianta per sollevarla
      help_put_down: Clicca dove deve andare; clic destro per lasciare
      help_stamp: Clicca per timbrare; riscegli lo strumento per cambiare forma
      journal_title: "Diario: {} su {}"
      journal_help: Indica qualcosa per saperne di più. Clicca un blocco per prenderlo in mano.
      journal_far: Prima servono altre scoperte.
      journal_new: "Novità nel diario: {}"
      journal_next: "Trova: {}. {}"

      settings_unreadable: "Impossibile leggere o scrivere, quindi le modifiche non restano: {}"
      settings_set_aside: "Un file danneggiato è stato spostato in {}; valgono i valori predefiniti. {}"
      settings_restored: "Un file danneggiato è stato spostato in {}; è in uso la sua copia di sicurezza. {}"
      crash_report: "L’ultima volta Orbarium ha avuto un errore. Il rapporto è in {}"
      settings_page: Pagina
      settings_game: Gioco
      settings_picture: Video
      settings_sound: Audio
      settings_controls: Comandi
      settings_keys: Tasti
      settings_on: Sì
      settings_off: "No"
      settings_language: Lingua
      settings_speed: Velocità
      settings_speed_about: Di labirinti e piste, tranne in LAN
      settings_palette: Colori
      settings_palette_none: Standard
      settings_palette_red: Rosso debole
      settings_palette_green: Verde debole
      settings_palette_blue: Blu debole
      settings_shake: Tremolio visuale
      settings_flashes: Lampi
      settings_lessons: Rispiega i comandi
      settings_lessons_reset: Il primo livello di ogni gioco rispiegherà i comandi.
      settings_resolution: Risoluzione
      settings_window: Schermo
      settings_window_window: Finestra
      settings_window_borderless: Senza bordi
      settings_window_fullscreen: Schermo intero
      settings_vsync: V-Sync
      settings_scale: Scala interfaccia
      settings_volume: Volume
      settings_music: Musica
      settings_effects: Effetti
      settings_ambience: Ambiente
      settings_preset: Schema
      settings_preset_none: Frecce
      settings_preset_wasd: WASD
      settings_mouse: Sensibilità mouse
      settings_stick: Sensibilità levetta
      settings_dead_zone: Zona morta
      settings_rumble: Vibrazione
      settings_set: Per
      settings_keys_about: Scegli un'azione, poi premi il nuovo tasto o pulsante.
      settings_needed: Quel tasto serve a un'altra azione.
      settings_press: Premi ora ({})
      settings_reset: Ripristina questi tasti
      keys_maze: Labirinto
      keys_marble: Biglia
      keys_sandbox: Sandbox
      keys_camera: Visuale
      keys_player1: Schermo diviso 1
      keys_player2: Schermo diviso 2
      keys_player3: Schermo diviso 3
      keys_player4: Schermo diviso 4
      keys_replay: Replay
      keys_editor: Editor
      keys_menu: Menu
      keys_form: Moduli
      keys_window: Finestra

      lesson_walk: Tieni premuto per avanzare.
      lesson_turn: Svolta in una via laterale. Puoi premere un po' prima.
      lesson_run: Tieni premuto per correre, finché hai fiato.
      lesson_pellets: Mangia tutte le perle del labirinto. Con una pillola blu puoi catturare i mostri.
      lesson_look: Ruota la visuale per guardarti intorno.
      lesson_views: Prova un'altra visuale. Ripremi per la prossima.
      lesson_climb: Su una scala, sali o scendi.
      lesson_items: Usa l'oggetto che porti o scegline un altro.
      lesson_roll: Rotola al traguardo a scacchi prima che scada il tempo.
      lesson_brake: Spingi in senso opposto per frenare.
      lesson_restart: Così ricominci subito la pista.
      lesson_orbit: Gira il globo. Puoi anche trascinare col tasto destro del mouse.
      lesson_zoom: Avvicinati. Puoi usare anche la rotellina.
      lesson_build: Indica il terreno e clicca per costruire.
      lesson_dig: Scava con un clic destro.
      lesson_blocks: Apri l'elenco dei blocchi e prendine uno.
      lesson_time: Il mondo vive da sé. Ferma il suo tempo e fallo ripartire.

      credits: |
        Orbarium
        Tre giochi in piccoli mondi

        Il gioco
        Codice, livelli, modelli, suoni e musica dei collaboratori di Orbarium
        Software libero, con licenza MIT o Apache

        Il carattere
        Quicksand, dei Quicksand Project Authors, con licenza SIL Open Font License

        Creato in Rust, con
        specs, per tutto ciò che agisce
        rapier e nalgebra, per tutto ciò che rotola
        glium, glutin e winit, per le immagini
        egui, per le parole
        kira, per il suono
        gilrs, per i pad
        laminar, per la LAN
        serde, per i dati
        e molte altre librerie

        Grazie per aver giocato

      paused: In pausa
      won: Completato!
      lost: Fine partita
      time_up: Tempo scaduto
      choice_resume: Riprendi
      choice_again: Ricomincia
      choice_next: Prossimo livello
      choice_keep: Tieni il replay
      choice_keep_level: Tieni come livello
      choice_world: Torna al mondo
      choice_menu: Scegli un livello
      choice_lobby: Torna alla lobby
      choice_end: Termina la partita
      result_winner: Vince {}
      result_draw: Pareggio
      result_score: Punti
      result_best_score: Record
      result_high_score: Nuovo record
      result_time: Tempo
      result_pellets: Perle
      result_deaths: Vite perse
      result_goal: Traguardo!
      result_record: Nuovo record
      result_best: Record
      result_old_best: Vecchio record
      result_earlier: Versione precedente
      result_points: "{} punti"
      result_points_in: "{} punti in {}"
      result_slowed: "{} al {}%"
      result_falls: Biglie perse
      medal_gold: Oro
      medal_silver: Argento
      medal_bronze: Bronzo
      medal_gold_won: Medaglia d'oro!
      medal_silver_won: Medaglia d'argento!
      medal_bronze_won: Medaglia di bronzo!
      medal_gold_needs: Per l'oro
      medal_silver_needs: Per l'argento
      medal_bronze_needs: Per il bronzo
      replay_end: Fine

      hud_floor: Piano {} di {}
      hud_pellet: Ancora {} perla
      hud_pellets: Ancora {} perle
      hud_lacking: "Ti serve: {}"
      hud_deaths: "morti: {}"
      hud_hunted: Sei la sfera. Mangia e scappa!
      hud_chaser: Sei un mostro. Prendi la sfera!
      hud_empty: Niente oggetti
      hud_ready: Pronti
      hud_go: Via!
      hud_ghost: Fantasma
      hud_goal: Meta
      hud_fell: Fuori pista!
      hud_forecast: "{} tra {}"
      hud_dissolved: Sciolta!
      hud_swallowed: Inghiottita!
      hud_waiting: Ce l'hai fatta. Ora gli altri…
      hud_generation: Generazione {}
      hud_population: "{} in vita   {}"
      hud_cells_left: "Cellule da piazzare: {}"
      hud_duel_building: Semina la tua metà
      hud_duel_running: Semina ovunque
      hud_duel_goal: Vince il colore che alla fine ha più cellule
      status_shield: Scudo
      status_safe: Al sicuro
      status_haste: Veloce
      status_cloak: Invisibile
      status_magnet: Calamita
      status_double: Punti doppi
      status_glow: Lanterna
      status_radar: Radar

      hint_move: Muovi
      hint_roll: Rotola
      hint_swing: Guarda intorno
      hint_recall: Al checkpoint
      hint_ghost: Fantasma sì/no
      hint_turn: Gira
      hint_sidestep: Di lato
      hint_vertical: Sali, scendi
      hint_climb: Sali
      hint_descend: Scendi
      hint_run: Corri
      hint_camera: Visuali
      hint_items: Scegli, usa oggetto
      hint_orbit: Guarda intorno
      hint_zoom: Zoom, azzera
      hint_style: Stile visuale
      hint_free: Visuale libera
      hint_wireframe: Wireframe
      hint_fly: Vola
      hint_sink_rise: Giù, su
      hint_orbit_globe: Orbita
      hint_zoom_globe: Zoom, azzera
      hint_run_life: Avvia, ferma
      hint_eyes: Occhi di animale
      hint_focus: Orbita sul punto indicato
      hint_pick: Prendi il blocco indicato
      hint_turn_stamp: Ruota il timbro
      hint_leave: Lascia
      hint_next_player: Altro giocatore
      hint_hold: Pausa
      hint_seek: Scorri
      hint_pace: Velocità
      hint_restart: Inizio

      camera_ego_plain: Soggettiva
      camera_ego_binoculars: Binocolo
      camera_tracker_behind: "A seguire: dietro la sfera"
      camera_tracker_orbit: "A seguire: orbita libera"
      camera_bird_turning: "Dall'alto: gira con la sfera"
      camera_bird_fixed: "Dall'alto: fissa"
      camera_bird_caged: "Dall'alto: pigra"
      camera_iso_following: "Isometrica: segue"
      camera_iso_caged: "Isometrica: pigra"
      camera_arcade_following: "Arcade: segue"
      camera_arcade_caged: "Arcade: pigra"
      camera_globe_ego: Con gli occhi di un animale; stesso tasto per uscire
      camera_globe_tracker: In orbita
      camera_globe_free: In volo
      camera_free_cutaway: "Visuale libera: vola con le frecce"
      camera_free_whole: "Visuale libera: tutti i piani"

      editor_new: Nuovo
      editor_new_about: Inizia un labirinto o una pista di ogni misura.
      editor_open: Apri
      editor_open_about: Apre un livello dal nome o dal file.
      editor_save: Salva
      editor_save_about: Cambia solo le righe che hai modificato.
      editor_save_as: Salva come
      editor_save_as_about: Salva con un altro nome.
      editor_restore: Punti di ripristino
      editor_restore_about: Torna a un salvataggio precedente del livello.
      editor_undo: Annulla
      editor_undo_about: Annulla l'ultimo passo, quante volte vuoi.
      editor_redo: Ripeti
      editor_redo_about: Rifà un passo annullato.
      editor_cut: Taglia
      editor_cut_about: Copia la selezione e la elimina.
      editor_copy: Copia
      editor_copy_about: Copia la selezione, per questo livello o un altro.
      editor_paste: Incolla
      editor_paste_about: Clicca per posare la copia; con Maiusc ti resta in mano. Prima puoi ruotarla e specchiarla.
      editor_erase: Elimina
      editor_erase_about: Lascia aria o vuoto nella selezione.
      editor_turn: Ruota
      editor_turn_about: Ruota selezione, copia o pennello di un quarto in senso orario.
      editor_mirror: Specchia
      editor_mirror_about: Specchia selezione, copia o pennello da est a ovest.
      editor_flip: Ribalta
      editor_flip_about: Specchia selezione, copia o pennello da nord a sud.
      editor_edit: Gioca
      editor_edit_about: Avvia il livello così com'è. Lo stesso tasto riporta qui.
      editor_try: Fai provare al bot
      editor_try_about: Guarda il computer giocare il livello.
      editor_help: Aiuto
      editor_help_about: Tutti gli strumenti e i tasti.
      editor_pause: Lascia l'editor
      editor_pause_about: Torna al menu, o esce.
      editor_climb: Piano sopra
      editor_climb_about: Sale di un piano.
      editor_descend: Piano sotto
      editor_descend_about: Scende di un piano.
      editor_select: Seleziona
      editor_select_about: Trascina sulle celle per copiarle, ruotarle o cambiarle. Cambia piano mentre trascini per includerne più d'uno.
      editor_hand: Matita
      editor_hand_about: Dipinge con ciò che hai scelto nella tavolozza. Su una pista crea caselle nel vuoto.
      editor_line: Linea
      editor_line_about: Trascina per tracciare una retta.
      editor_area: Riquadro
      editor_area_about: Trascina per un riquadro; con Maiusc solo il bordo.
      editor_fill: Riempi
      editor_fill_about: Dipinge tutto ciò che è uguale e contiguo. Se parte nella selezione, resta al suo interno.
      editor_rub: Gomma
      editor_rub_about: "Toglie ciò che sta sopra: prima oggetti e creature, poi muri e superfici, poi il suolo."
      editor_pick: Preleva
      editor_pick_about: Usa come pennello una cella e ciò che contiene.
      editor_corner: Angolo
      editor_corner_about: Trascina su o giù l'angolo o il centro di una casella. Con Maiusc si stacca dalle vicine e forma un gradino.
      editor_raise: Alza
      editor_raise_about: Tieni premuto per alzare una collina. Con Ctrl il suolo scende; con Maiusc sale a terrazza.
      editor_smooth: Leviga
      editor_smooth_about: Tieni premuto per spianare il suolo e i gradini.
      editor_ramp: Rampa
      editor_ramp_about: Trascina da una casella a un'altra per un pendio regolare, anche sopra il vuoto.
      editor_path: Percorso
      editor_path_about: Clicca una piattaforma, una melma o una catapulta, poi ogni sua destinazione. Due caselle libere formano un salto.

      menu_edit: Editor di livelli
      menu_author: Di {}
      choice_edit: Modifica il livello
      form_add: Aggiungi
      form_remove: Rimuovi
      form_set: imposta
      form_picture: o un file .png

      editor_search: Cerca
      editor_select_all: Seleziona tutto
      editor_reset_view: Mostra tutto
      editor_untitled: Senza titolo
      editor_unsaved_mark: non salvato
      editor_no_file: Il livello non ha ancora un file.
      editor_sound: Nessun problema
      editor_checking: Controllo…
      editor_at_height: altezza {}
      editor_tiles: "{} × {} caselle"
      editor_group_cell: Celle
      editor_group_item: Oggetti
      editor_group_monster: Mostri
      editor_group_block: Blocchi della sandbox
      editor_group_surface: Superfici
      editor_group_shape: Forme
      editor_group_thing: Elementi
      editor_tab_tool: Utensile
      editor_tab_selection: Selezione
      editor_tab_level: Livello
      editor_tab_plan: Pianta
      editor_height: altezza
      editor_tile_height: altezza suolo
      editor_radius: raggio
      editor_apart: Stacca dalle vicine (Maiusc)
      editor_sinks: Abbassa (Ctrl)
      editor_nothing_selected: Nessuna selezione. Usa lo strumento Seleziona o fai clic destro su una cella.
      editor_selected: "Selezione: {} × {} × {}. Le modifiche valgono per tutto ciò che è così:"
      editor_menu_settings: Opzioni
      editor_menu_pick: Usa come pennello
      editor_menu_paint: Dipingi col pennello
      editor_menu_empty: Rimuovi ciò che c'è qui
      editor_no_room: Non c'è spazio per ruotare; prima ingrandisci il livello.
      editor_no_traveller: Prima clicca una casella, una piattaforma, una melma o una catapulta.
      editor_overtaken: Un altro programma ha salvato questo livello. Le tue modifiche sono ancora qui.

      editor_reread: Un altro programma ha salvato questo livello, che è stato ricaricato.
      editor_hides: Esiste già un livello con questo nome. Il tuo lo sostituirà nel menu.
      editor_on_floor: piano {}
      editor_to_worlds: Ai tuoi mondi
      editor_to_menu: Al menu
      editor_create: Crea
      editor_cancel: Annulla
      editor_close: Chiudi
      editor_later: Dopo
      editor_discard: Scarta
      editor_open_instead: Apri un livello
      editor_open_hint: Un nome o il percorso di un file
      editor_world_about: Un mondo sandbox si costruisce mentre vive. Da qui vai ai tuoi mondi.
      editor_resize: Ridimensiona
      editor_resize_button: Ridimensiona {} × {} × {}
      editor_width: Da ovest a est
      editor_depth: Da nord a sud
      editor_floors: Piani
      editor_width_before: cambia a ovest
      editor_depth_before: cambia a nord
      editor_floors_before: cambia in basso
      editor_replace_title: Sostituire il file?
      editor_replace_about: "{} contiene altro. Se lo sostituisci, resta come punto di ripristino."
      editor_replace: Sostituisci
      editor_other_name: Scegli un altro nome
      editor_unsaved_title: Salvare le modifiche?
      editor_unsaved_about: "{} ha modifiche non salvate."
      editor_recover_title: Recuperare il lavoro?
      editor_recover_about: L'editor si è chiuso con modifiche non salvate a {}.
      editor_recover: Recupera
      editor_help_tools: Strumenti
      editor_help_keys: Tasti
      editor_help_view: La visuale
      editor_help_mouse: Trascina col tasto destro per guardarti intorno e con quello centrale per spostarti, come con le frecce. La rotellina fa lo zoom. Un clic destro apre un menu. Ogni strumento funziona anche sulla pianta, dove un clic centrale sposta la visuale. Clicca un problema per raggiungerlo.

      reload_broken: Non è utilizzabile, quindi resta l'ultima versione valida.
      reload_more: e {} in più
      reload_later: La modifica varrà dal prossimo avvio del livello.

      inspector: Ispettore dei mostri
      inspector_hold: Ferma
      inspector_follow: Seguilo con la visuale
      inspector_none: Qui non ci sono mostri.
      inspector_keep: Per tenere le modifiche, vai nell'editor e salva.
      inspector_plan: "{} celle esaminate; {} passi previsti"
      inspector_sends: Invia
      inspector_hears: Sente
      inspector_silence: Niente di recente
      inspector_sighted: sfera a {}, {}, verso {}
      inspector_route: a {} passi dalla sfera; prenota {} celle
      inspector_ago: "{} ({} s fa)"
      mood_asleep: dorme
      mood_roaming: vaga
      mood_hunting: caccia
      mood_calling: chiama
      mood_fleeing: fugge
      mood_stunned: stordito
      mood_caught: preso

      rules: Regole
      rules_block: Blocco
      rules_new_block: Nome del nuovo blocco, poi Invio
      rules_none: Una regola cambia il blocco a cui appartiene. Perché un blocco si diffonda, dai una regola a quello su cui cresce.
      rules_locked: Queste regole le fissa il livello stesso.
      rules_add: Nuova regola
      rules_earlier: Prova prima questa regola
      rules_keep: Salva in YAML
      rules_forget: Scarta
      rules_unkept: Le modifiche alle regole non sono ancora salvate
      rule_becomes: diventa {}
      rule_spawns: genera {}
      rule_swaps: si sposta
      rule_working: "Regola {}: {}, {}%"
      rule_resting: Nessuna regola attiva; fermo al {}%
      rule_idle: Nessuna regola attiva

      action_forward: Avanti
      action_back: Indietro
      action_left: Sinistra
      action_right: Destra
      action_forward_menu: Su
      action_back_menu: Giù
      action_forward_form: Su
      action_back_form: Giù
      action_climb: Su
      action_descend: Giù
      action_step_left: Passo a sinistra
      action_step_right: Passo a destra
      action_run: Corri
      action_previous_item: Oggetto prec.
      action_next_item: Oggetto succ.
      action_next_item_marble: Altro giocatore
      action_next_item_replay: Altro giocatore
      action_previous_item_menu: Scheda prec.
      action_next_item_menu: Scheda succ.
      action_previous_item_form: Lettera prec.
      action_next_item_form: Lettera succ.
      action_use: Usa oggetto
      action_use_form: Nuova lettera
      action_pause: Pausa
      action_pause_menu: Indietro
      action_pause_form: Indietro
      action_ego: Soggettiva
      action_tracker: Vista a seguire
      action_bird: Dall'alto
      action_iso: Vista isometrica
      action_arcade: Vista arcade
      action_free: Visuale libera
      action_next_view: Altra visuale
      action_wireframe: Wireframe
      action_style: Stile visuale
      action_orbit_up: Orbita su
      action_orbit_down: Orbita giù
      action_orbit_left: Orbita a sinistra
      action_orbit_right: Orbita a destra
      action_zoom_in: Avvicina
      action_zoom_out: Allontana
      action_reset_view: Azzera visuale
      action_hold: Ferma il tempo
      action_faster: Più veloce
      action_slower: Più lento
      action_rewind: Passo indietro
      action_skip: Passo avanti
      action_restart: Ricomincia
      action_confirm: Conferma
      action_erase: Elimina
      action_erase_menu: Ripristina tasto
      action_recall: Al checkpoint
      action_recall_sandbox: Griglia iniziale
      action_ghost: Fantasma
      action_hand_sandbox: Posa
      action_net: Retino
      action_shovel: Pala
      action_brush: Misura pennello
      action_stamp: Timbro
      action_journal: Diario
      action_marble: Rotola nel mondo
      action_chase: Caccia nel mondo
      action_mark_start: Segna la partenza
      action_mark_goal: Segna l'arrivo
      action_focus: Orbita qui
      action_weather: Cambia meteo
      action_later: Più tardi
      action_edit: Modifica o gioca
      action_inspect: Ispettore, regole
      action_screenshot: Screenshot
      action_fullscreen: Schermo intero
      action_point_up: Cursore su
      action_point_down: Cursore giù
      action_point_left: Cursore a sinistra
      action_point_right: Cursore a destra
      action_click: Clic
      action_right_click: Clic destro
      action_slot1: Slot 1
      action_slot2: Slot 2
      action_slot3: Slot 3
      action_slot4: Slot 4
      action_slot5: Slot 5
      action_slot6: Slot 6
      action_slot7: Slot 7
      action_slot8: Slot 8
      action_slot9: Slot 9

      key_arrowup: Su
      key_arrowdown: Giù
      key_arrowleft: Sx
      key_arrowright: Dx
      key_escape: Esc
      key_space: Spazio
      key_shiftleft: Maiusc
      key_shiftright: Maiusc dx
      key_controlleft: Ctrl
      key_pageup: Pag su
      key_pagedown: Pag giù
      key_home: Home
      key_end: Fine
      key_insert: Ins
      key_delete: Canc
      key_backspace: Backspace
      key_enter: Invio
      key_minus: "-"
      key_equal: "="
      key_bracketleft: "["
      key_bracketright: "]"
      key_slash: "/"
      key_comma: ","
      key_period: "."
      key_padsouth: "(A)"
      key_padeast: "(B)"
      key_padwest: "(X)"
      key_padnorth: "(Y)"
      key_padup: Croce su
      key_paddown: Croce giù
      key_padleft: Croce sx
      key_padright: Croce dx
      key_padl1: LB
      key_padr1: RB
      key_padl2: LT
      key_padr2: RT
      key_padl3: L3
      key_padr3: R3
      key_padselect: Select
      key_padstart: Start
      key_stickup: Levetta sx
      key_stickdown: Levetta sx
      key_stickleft: Levetta sx
      key_stickright: Levetta sx
      key_lookup: Levetta dx
      key_lookdown: Levetta dx
      key_lookleft: Levetta dx
      key_lookright: Levetta dx

    phrases:
      # Animals
      Rabbit: Coniglio
      It breeds fast, and sleeps in burrows.: Si riproduce in fretta e dorme nelle tane.
      Plant carrots, and wait by day.: Pianta carote e aspetta di giorno.
      Sheep: Pecora
      Slow, long-lived and always chewing.: Lenta, longeva e sempre a masticare.
      They come to wide meadows with tall grass.: Arriva nei grandi prati con l'erba alta.
      Fox: Volpe
      It hunts rabbits, and keeps them few.: Caccia i conigli e ne limita il numero.
      It follows rabbits to their burrows.: Segue i conigli fino alle tane.
      Fish: Pesce
      It grazes on kelp.: Si nutre di alghe.
      Give the sea a sandy bed, and wait for kelp.: Dai al mare un fondo di sabbia e aspetta le alghe.
      Bee: Ape
      The flowers that it visits turn yellow, and spread.: I fiori che visita diventano gialli e si diffondono.
      It swarms from a hive.: Sciama da un alveare.

      # Blocks
      Stone: Pietra
      Water grinds it to sand, and rain crumbles it to earth.:
        L'acqua la riduce in sabbia, la pioggia la sbriciola in terra.
      Right-click the ground to dig.: Fai clic destro sul suolo per scavare.
      Gravel: Ghiaia
      It tumbles downhill, and rain packs it to earth.: Rotola a valle, e la pioggia la compatta in terra.
      Look for it in the rock, or under wet earth.: Cercala nella roccia o sotto la terra bagnata.
      Sand: Sabbia
      It falls through air and water. Lava melts it to glass.: Cade nell'aria e nell'acqua. La lava la fonde in vetro.
      Stone beside water wears down.: La pietra accanto all'acqua si consuma.
      Earth: Terra
      Sunshine turns it green.: Il sole la fa rinverdire.
      Leave stone out in the rain.: Lascia la pietra sotto la pioggia.
      Grass: Erba
      Plants come up on it. Covered, it dies.: Ci spuntano le piante. Se è coperta, muore.
      Earth needs sunshine.: Alla terra serve il sole.
      Clay: Argilla
      Heat bakes it to brick.: Il calore la cuoce in mattoni.
      It settles on the bed of the sea.: Si deposita sul fondo del mare.
      Coal: Carbone
      It burns so hot that it melts.: Brucia così forte che fonde.
      Black veins run through the rock.: Vene nere attraversano la roccia.
      Crystal: Cristallo
      It glows. Beside coal it strikes a fire, and beside water it opens a spring.:
        Brilla. Accanto al carbone accende un fuoco, accanto all'acqua apre una sorgente.
      It is rare, and lies deep in the rock.: È raro e sta nel profondo della roccia.
      Basalt: Basalto
      Rain makes rich earth of it.: La pioggia ne fa terra fertile.
      Quench lava.: Spegni la lava.
      Water: Acqua
      It runs downhill, and the sea fills every hole beside it.: Scorre a valle, e il mare riempie ogni buca vicina.
      Right-click the sea.: Fai clic destro sul mare.
      Spring: Sorgente
      Water wells up from it for ever.: Ne sgorga acqua per sempre.
      Set a crystal beside water, under the open sky.: Metti un cristallo accanto all'acqua, a cielo aperto.
      Ice: Ghiaccio
      It thaws in the sun, in rain, and beside heat.: Si scioglie col sole, la pioggia e il calore.
      The shore freezes while it snows.: La riva gela mentre nevica.
      Snow: Neve
      It lasts only on the peaks.: Resiste solo sulle vette.
      Dig the meadow when it is white.: Scava il prato quando è bianco.
      Lava: Lava
      It creeps downhill, sets things alight, and cools to basalt.:
        Scende lenta, incendia le cose e si raffredda in basalto.
      Set fire to coal.: Dai fuoco al carbone.
      Fire: Fuoco
      It leaps through woods and meadows, and leaves ash.: Corre per boschi e prati e lascia cenere.
      Put a crystal on coal, under the open sky.: Metti un cristallo sul carbone, a cielo aperto.
      Ash: Cenere
      Young trees love it.: Gli alberelli la adorano.
      It is what a fire leaves.: È ciò che resta di un fuoco.
      Tall grass: Erba alta
      Sheep come for it.: Attira le pecore.
      Give a meadow some daylight.: Dai a un prato un po' di luce.
      Carrot: Carota
      Rabbits come for it, and dig their burrows where it stood.: Attira i conigli, che scavano la tana dove cresceva.
      Some come up in every meadow.: Ne spunta qualcuna in ogni prato.
      Poppy: Papavero
      Bees come for it, and spread it.: Attira le api, che lo diffondono.
      It blooms in low meadows.: Fiorisce nei prati bassi.
      Bluebell: Campanula
      The poppy of the hills.: Il papavero delle colline.
      It blooms in high meadows.: Fiorisce nei prati alti.
      Mushroom: Fungo
      It glows faintly, and is gone after some sunshine.: Brilla appena, e sparisce dopo un po' di sole.
      Look under trees after rain.: Cerca sotto gli alberi dopo la pioggia.
      Reed: Canna
      It lines the shore.: Cresce lungo la riva.
      It comes up on sand beside water.: Spunta sulla sabbia vicino all'acqua.
      Cactus: Cactus
      Rain does not agree with it.: La pioggia non gli fa bene.
      Pile sand well above the sea, and wait for sun.: Ammucchia sabbia ben sopra il mare e aspetta il sole.
      Kelp: Alga
      Fish come for it.: Attira i pesci.
      It grows on sand in deep water.: Cresce sulla sabbia in acque profonde.
      Sapling: Alberello
      In daylight it grows into a tree.: Alla luce del giorno diventa un albero.
      Now and then one comes up in a meadow.: Ogni tanto ne spunta uno in un prato.
      Burrow: Tana
      Rabbits sleep in it, and foxes follow their scent to it.:
        Ci dormono i conigli, e le volpi ci arrivano col fiuto.
      It appears among carrots.: Compare tra le carote.
      Hive: Alveare
      Bees swarm from it, and sleep in it.: Le api ne sciamano fuori e ci dormono.
      It appears among flowers on sunny days.: Compare tra i fiori nei giorni di sole.
      Wood: Legno
      Good to build with, and it burns.: Ottimo per costruire, e brucia.
      Fell a tree.: Abbatti un albero.
      Leaves: Foglie
      These keep without a tree.: Durano anche senza albero.
      Pick them from a tree.: Coglile da un albero.
      Brick: Mattone
      Nothing wears it down.: Niente lo consuma.
      Put clay beside fire or lava.: Metti l'argilla accanto a fuoco o lava.
      Glass: Vetro
      Beside a crystal it becomes a lamp.: Accanto a un cristallo diventa una lampada.
      Let lava touch sand.: Fai toccare lava e sabbia.
      Lamp: Lampada
      It shines all night.: Splende tutta la notte.
      Set glass beside a crystal.: Metti il vetro accanto a un cristallo.

      # Items
      Power pill: Superpillola
      A shield. While it lasts, you catch the monsters.: Uno scudo. Finché dura, sei tu a catturare i mostri.
      Plums: Prugne
      Pear: Pera
      Melon: Melone
      First-aid box: Kit medico
      Gem: Gemma
      Time bonus: Bonus tempo
      On a course, five more seconds.: In pista, cinque secondi in più.
      Extra life: Vita extra
      One more try.: Un tentativo in più.
      Key: Chiave
      Opens every locked door that you push against.: Apre ogni porta chiusa contro cui spingi.
      Hammer: Martello
      Breaks every cracked wall that you push against.: Abbatte ogni muro crepato contro cui spingi.
      Stunner: Storditore
      Stuns all monsters down the corridor ahead. Three shots.:
        Stordisce tutti i mostri nel corridoio davanti. Tre colpi.
      Hourglass: Clessidra
      Every monster stands still for a while.: Tutti i mostri si fermano per un po'.
      Swift boots: Stivali veloci
      You are faster for a while.: Per un po' vai più veloce.
      Shadow hat: Cappello ombra
      Monsters do not notice you, but they still bite.: I mostri non ti notano, ma mordono lo stesso.
      Magnet: Calamita
      Pulls in pellets, even through walls.: Attira le perle, anche attraverso i muri.
      Lucky star: Buona stella
      Everything scores double for a while.: Per un po' tutto vale il doppio.
      Lantern: Lanterna
      Lights the way around you.: Illumina la via intorno a te.
      Radar: Radar
      Your map shows every monster on the floor.: La mappa mostra tutti i mostri del piano.
      Homing feather: Piuma del ritorno
      Use it to be back at your start at once.: Usala per tornare subito alla partenza.
      Light switch: Interruttore
      In the dark, monsters see only half as far.: Al buio la vista dei mostri si dimezza.
      Flag: Bandiera
      From now on you come back here.: D'ora in poi riparti da qui.

      # Terrains
      Hilly: Collinare
      Flat: Piatto
      Plain: Pianura
      Mountainous: Montuoso
      Barren rock: Nuda roccia

      # Weathers
      Clear: Sereno
      Cloudy: Nuvoloso
      Rain: Pioggia

      # Levels
      Clockwork: Ingranaggi
      Hammers, belts and ferries keep their own time, and a steel ball guards the yard. Learn the beat and you need never wait.:
        Martelli, nastri e traghetti hanno il loro tempo, e una palla d'acciaio sorveglia il cortile. Impara il ritmo e non dovrai mai aspettare.
      Driftwheel: Ruota orbitale
      A station with no gravity. Climb and descend to fly through the ringed shafts and the open core.:
        Una stazione senza gravità. Sali e scendi per volare nei pozzi ad anelli e nel nucleo aperto.
      Duel: Duello
      Host it as versus. Each team sows its half, and a newborn cell takes the colour of most of its parents.:
        Crea una partita in Sfida. Ogni squadra semina la sua metà, e ogni nuova cellula prende il colore prevalente tra i genitori.
      First Light: Prima luce
      Bare rock in the rain. Dig what you find, follow the journal, and bring the first rabbit.:
        Nuda roccia sotto la pioggia. Scava ciò che trovi, segui il diario e fai arrivare il primo coniglio.
      Flume: Canalone
      A half-pipe winds down the canyon. Ride high in the bends, but not over the rim, and take both jumps at full tilt.:
        Un half-pipe serpeggia nel canyon. Prendi le curve alte, ma non oltre il bordo, e i due salti a tutta velocità.
      Greenway: Via verde
      Terraces, hills and a bowl, with rails almost all the way. Learn how the ball rolls, then try not to brake.:
        Terrazze, colline e una conca, con sponde quasi ovunque. Impara come rotola la biglia, poi prova a non frenare.
      Hedgerow: Siepi
      A garden maze under a terrace. Eat every pellet; a blue power pill turns the chase around.:
        Un labirinto di siepi sotto una terrazza. Mangia tutte le perle; una superpillola blu ribalta la caccia.
      Highlands: Terre alte
      Snowy peaks, gorges and caves. A spring or some lava at the top has a long way down.:
        Vette innevate, gole e grotte. Una sorgente o un po' di lava in cima ne hanno di strada da fare.
      Lattice: Reticolo
      Life in three dimensions, where each cell has 26 neighbours.:
        Life in tre dimensioni, dove ogni cellula ha 26 vicine.
      Meadow: Prato
      Hills, woods and a sea, with all five kinds of animal. Build whatever you like, or just watch.:
        Colline, boschi e un mare, con tutte e cinque le specie di animali. Costruisci ciò che vuoi, o resta a guardare.
      Mirebridge: Pantano
      Everything in this bog wants to eat you. Keep out of the acid, outrun the hoppers, and never stop on a bridge.:
        In questa palude tutto vuole mangiarti. Evita l'acido, semina i saltatori e non fermarti mai su un ponte.
      Nightspire: Torre notturna
      Sixteen floors and a hundred monsters. The trail of pellets leads from hall to hall and up to the top.:
        Sedici piani e cento mostri. La scia di perle porta di sala in sala, fino in cima.
      Petri: Petri
      Conway's Life on a board whose edges wrap. Draw cells, stamp gliders, and let them run.:
        Il Life di Conway su una griglia dai bordi uniti. Disegna cellule, timbra alianti e lasciali andare.
      Rimefall: Brina
      On ice the ball spins but hardly turns. Aim before you reach it, bounce off the rubber, and lean into the wind.:
        Sul ghiaccio la biglia slitta e quasi non curva. Mira prima di arrivarci, rimbalza sulla gomma e contrasta il vento.
      Starfall: Stelle cadenti
      Islands in the dark, joined by catapults and by planks one ball wide. All that you have learnt, and nothing to hold on to.:
        Isole nel buio, unite da catapulte e da assi larghe una biglia. Tutto ciò che hai imparato, e niente a cui aggrapparti.
      Sunstair: Scala del sole
      Climb the terraces to the top. The gate there leads into the tomb, and the key to leave it lies inside.:
        Sali le terrazze fino in cima. Lassù un portale conduce nella tomba, e la chiave per uscirne è dentro.
      Switchback: Saliscendi
      No floor of the old foundry runs all the way through. Go up, along and down again, and mind the belts.:
        Nessun piano della vecchia fonderia va da parte a parte. Sali, prosegui, ridiscendi, e occhio ai nastri.
      Seasons: Stagioni
      Four gardens, one for each season, and no bridge between them. The tunnels take you round the year.:
        Quattro giardini, uno per stagione, e nessun ponte tra loro. I tunnel ti portano lungo tutto l'anno.
      Two sharp-eyed hunters prowl round the pond. Dash from thicket to thicket, where they lose sight of you.:
        Due cacciatori dalla vista acuta girano attorno allo stagno. Corri tra i cespugli, dove ti perdono di vista.
      Butterfly: Farfalla
      Mirrored wings for two, in co-op or versus, or for one. Each wing holds the key to the other's doors.:
        Ali speculari per due, alleati o rivali, o per uno. Ogni ala custodisce la chiave delle porte dell'altra.
      Orange key: Chiave arancione
      Blue key: Chiave blu
      Opens the orange doors.: Apre le porte arancioni.
      Opens the blue doors.: Apre le porte blu.
      Quarry: Cava
      Fetch the hammer from the pit and break into the old galleries. Some were sealed for a good reason.:
        Prendi il martello nella fossa e apri le vecchie gallerie. Alcune furono murate per un buon motivo.
      Mirage: Miraggio
      Four oases lie round a shrine. Violet teleporters go from one to the next, and the others to the shrine.:
        Quattro oasi attorno a un tempio. I teletrasporti viola vanno alla prossima, gli altri al tempio.
      Rickety: Ponti marci
      The bridges between the mesas give way behind you. Keep rolling, or drop in on the hunters below.:
        I ponti tra le rupi crollano dietro di te. Non fermarti, o cadrai tra i cacciatori là sotto.
      Cogwheel: Ingranaggio
      Two belts turn against each other, linked by one-way gates. Four equal starts for co-op or versus, or go alone.:
        Due nastri opposti, uniti da varchi a senso unico. Quattro partenze uguali per alleati o rivali, o da solo.
      Cold Store: Cella frigo
      You cannot stop on the ice. Slide from one red mat to the next, and watch the patrols before you push off.:
        Sul ghiaccio non ti fermi. Scivola da un tappeto rosso all'altro e osserva le ronde prima di lanciarti.
      Bellows: Mantice
      Rivers of embers part the three halls. Ride the updrafts to the gantries, and drop in on the far side.:
        Fiumi di brace dividono le tre sale. Sali con le correnti sulle passerelle e salta giù dall’altra parte.
      Prism: Prisma
      Three decks of coloured glass. You see every monster coming, and a stunner stops all in its line.:
        Tre ponti di vetro colorato. Vedi arrivare ogni mostro, e lo storditore ferma tutti quelli in linea.
      Half Seen: Vedo non vedo
      The east wing mirrors the west, but its walls are unseen. Striped walls are false and let you across.:
        "L’ala est rispecchia l’ovest, ma i suoi muri sono invisibili. Quelli a strisce sono finti: attraversali."
      Twin Moons: Lune gemelle
      Co-op or versus, with a hollow moon each. Fly through the rings, and let magnets sweep the decks.:
        In squadra o in sfida, una luna cava a testa. Vola tra gli anelli e ripulisci i ponti con le calamite.
      Curfew: Coprifuoco
      The torches are out, and the watch sees half as far. Go by lantern, or throw a switch and be seen.:
        Le torce sono spente e la ronda vede la metà. Usa la lanterna, o accendi le luci e fatti vedere.
      Dragnet: Retata
      Co-op or versus from four keeps. The scout calls, pincers close in and ambushers wait. Watch the radar.:
        In squadra o in sfida da quattro torri. L’esploratore chiama, gli altri ti accerchiano. Occhio al radar.
      Last Stand: Ultima difesa
      Fourteen monsters, few pellets, one arena. Dash from refuge to thicket, and make every pill count.:
        Quattordici mostri, poche perle, un’arena. Corri tra rifugi e cespugli e non sprecare le pillole.
      Dogleg: Buca lunga
      One long hole of golf, and you are the ball. Over the hills, round the great bowl, past the sand, into the cup.:
        Una lunga buca di golf, e la palla sei tu. Supera colline, conca e sabbia, poi finisci in buca.
      Windfall: Frutteto
      The orchard has dropped its fruit. Send the apples flying, but steer round the pumpkins, which hardly budge.:
        La frutta è caduta. Fai volare le mele, ma gira attorno alle zucche, che si spostano appena.
      Furrows: Solchi
      A race over three fields, with a line for each rival. The ripples are shortest, the long swells have boosters.:
        Una gara su tre campi, a ogni rivale la sua linea. I solchi sono la via breve, le onde lunghe danno spinta.
      Ammonite: Ammonite
      A half-pipe coiled like a fossil shell. Every bend turns right, and each comes sooner than the last.:
        Un half-pipe avvolto come un fossile. Ogni curva va a destra e arriva prima della precedente.
      Seven Mesas: Sette rupi
      Six leaps from rock to rock. Let the sand catch you, line up with the next kicker, and do not brake.:
        Sei salti di roccia in roccia. Atterra sulla sabbia, punta al prossimo trampolino e non frenare.
      Ricochet: Rimbalzo
      A race down a tilted table of ice. Rivals pick their lines between the bumpers, or are handed new ones.:
        Una gara sul ghiaccio in pendenza. I rivali scelgono la linea tra i respingenti, o ne ricevono una.
      Tailwind: Vento in poppa
      The only way is up, and the slopes are sheer ice. Get in front of a fan and let it blow you to the summit.:
        Si va solo in salita, sul ghiaccio vivo. Mettiti davanti a una ventola e fatti soffiare in vetta.
      Lilypond: Ninfee
      A race round an acid pond. The short way, pad to pad, crumbles behind the leader; the boardwalk holds.:
        Gara attorno allo stagno acido. La via breve tra le foglie crolla dietro al primo; il pontile regge.
      Paddies: Risaie
      "Three terraces of acid, and only the dikes are dry. Creepers wade across them: watch, wait, and slip through.":
        "Tre terrazze d'acido, solo gli argini sono asciutti. Le melme li attraversano: guarda, aspetta e passa."
      Parcel Post: Pacco postale
      A wide race through the sorting hall. Green belts speed you on, red ones send you back, grey ones throw you out.:
        "Una gara larga tra i nastri: i verdi ti spingono, i rossi ti rimandano indietro, i grigi ti buttano fuori."
      Carillon: Carillon
      Climb the bell, gallery by gallery. The higher you get, the smaller the hammers, and the faster they ring.:
        Scala la campana, piano per piano. Più sali, più i martelli sono piccoli e più svelti battono.
      Crucibles: Crogioli
      Ride the ladles from pot to pot. Steel balls live in each, and would love to shove you into the melt.:
        Viaggia sulle siviere tra i crogioli. In ognuno, sfere d'acciaio vogliono spingerti nella colata.
      Waning Moons: Lune calanti
      Catapults throw you from moon to moon, each thinner than the last. The dark side crumbles, so keep rolling.:
        "Le catapulte ti lanciano tra lune sempre più sottili. Il lato oscuro si sgretola: non fermarti."
      Zodiac: Zodiaco
      Trace three constellations along beams that shrink to one ball wide. A teleporter leads from each to the next.:
        Traccia tre costellazioni su travi sempre più strette. Un teletrasporto porta dall'una all'altra.
      Palm: Palma
      It stands on any firm ground, and it burns.: Sta su ogni terreno solido, e brucia.
      Palm Island: Isola di palme
      One green island in a warm sea, with palms on its beaches and fish all round.:
        Un'isola verde in un mare caldo, con palme sulle spiagge e pesci tutt'intorno.
      Volcano: Vulcano
      A black mountain under a red sky. Lava wells up at its top and creeps down the slopes.:
        Una montagna nera sotto un cielo rosso. La lava sgorga dalla cima e striscia lungo i pendii.
      Vent: Bocca vulcanica
      Lava wells up from it for ever.: Ne sgorga lava per sempre.
      Hot rock: Roccia rovente
      It glows where lava has passed, and cools to basalt.:
        Brilla dove è passata la lava, e si raffredda in basalto.
      Winterwood: Bosco innevato
      Snowy firs round a frozen lake, where winter never ends. Rabbits and foxes live among them.:
        Abeti innevati attorno a un lago gelato, dove l'inverno non finisce mai. Ci vivono conigli e volpi.
      Only heat melts it.: Solo il calore la scioglie.
      Only heat thaws it.: Solo il calore lo scioglie.
      Fir: Abete
      It stays green under the snow, and it burns.: Resta verde sotto la neve, e brucia.
      Oasis: Oasi
      Golden sand and cacti round one pool, with a ring of grass and palms. It never rains by itself.:
        Sabbia dorata e cactus attorno a uno stagno, con un anello di erba e palme. Non piove mai da sé.
      It creeps downhill, and boils away in water.: Scende piano e nell'acqua evapora.
      It freezes in the open air.: All'aria aperta gela.
      Block: Blocco
      Four cells in a square that never changes.: Quattro cellule in un quadrato che non cambia mai.
      Beehive: Alveare
      Six cells in a ring that never changes.: Sei cellule in un anello che non cambia mai.
      Eater: Mangiatore
      Stands still, swallows a well-aimed glider and mends itself.: Sta fermo, inghiotte un aliante ben mirato e si ripara.
      Blinker: Lampeggiatore
      Three cells that flip between a row and a column every generation.: Tre cellule che a ogni generazione passano da riga a colonna o viceversa.
      Toad: Rospo
      Puffs up and shrinks back every two generations.: Si gonfia e si sgonfia ogni due generazioni.
      Beacon: Faro
      Two blocks whose inner corners blink every two generations.: Due blocchi i cui angoli interni lampeggiano ogni due generazioni.
      Pulsar: Pulsar
      A large star that pulses every three generations.: Una grande stella che pulsa ogni tre generazioni.
      Pentadecathlon: Pentadecathlon
      A bar that swells and returns to its shape every 15 generations.: Una barra che si gonfia e riprende la sua forma ogni 15 generazioni.
      Figure eight: Otto
      Two squares that break up and form again every eight generations.: Due quadrati che si disfano e si riformano ogni otto generazioni.
      Galaxy: Galassia
      Four arms that swirl and return every eight generations.: Quattro bracci che turbinano e ritornano ogni otto generazioni.
      Glider: Aliante
      Travels one cell diagonally in four generations.: Avanza di una cella in diagonale in quattro generazioni.
      Lightweight spaceship: Astronave leggera
      Travels two cells sideways in four generations.: Avanza di due celle di lato in quattro generazioni.
      Heavyweight spaceship: Astronave pesante
      A longer ship that travels two cells sideways in four generations.: Una nave più lunga che avanza di due celle di lato in quattro generazioni.
      Copperhead: Testa di rame
      A slow ship that creeps one cell forward in ten generations.: Una nave lenta che avanza di una cella in dieci generazioni.
      Gosper glider gun: Cannone di alianti di Gosper
      Fires a new glider every 30 generations.: Spara un nuovo aliante ogni 30 generazioni.
      Queen bee shuttle: Navetta dell'ape regina
      Flies there and back between two blocks every 30 generations.: Vola avanti e indietro tra due blocchi ogni 30 generazioni.
      R-pentomino: R-pentomino
      Five cells that take 1103 generations to settle.: Cinque cellule che impiegano 1103 generazioni a stabilizzarsi.
      Acorn: Ghianda
      Seven cells that take 5206 generations to settle.: Sette cellule che impiegano 5206 generazioni a stabilizzarsi.
      Diehard: Duro a morire
      Seven cells that vanish without a trace after 130 generations.: Sette cellule che svaniscono senza traccia dopo 130 generazioni.
      Infinite growth: Crescita infinita
      Ten cells that grow into an engine which lays an endless trail of blocks.: Dieci cellule diventano un motore che lascia una scia infinita di blocchi.
      The Garden: Il giardino
      The Desert: Il deserto
      The Foundry: La fonderia
      In Orbit: In orbita
      The Citadel: La cittadella
      The Wildwood: La selva
      The Downs: Le colline
      The Canyon: Il canyon
      The Glacier: Il ghiacciaio
      The Marsh: La palude
      The Ironworks: La ferriera
      The Aether: L'etere
      The Moor: La brughiera
      Brushfire: Sterpi accesi
      Brambles choke each garden until they touch its brazier. Follow the fire in, and leave before they regrow.: I rovi invadono ogni giardino fino al braciere. Segui il fuoco ed esci prima che ricrescano.
      Wet Cellars: Cantine umide
      Rain floods the cellars. You can swim and the monsters cannot, but the sun soon lets them back in.: La pioggia allaga le cantine. Tu sai nuotare e i mostri no, ma il sole li fa presto tornare.
      Generations: Generazioni
      These walls play Conway's Life. A lit tile is about to rise, and a pale wall is about to fall.: I muri giocano a Life di Conway. Le caselle accese stanno per salire, i muri pallidi per cadere.
      Owl Hours: Ore del gufo
      Hunters rule the lanes by day, and owls the fairy ring by night. At other hours each is nearly blind.: Di giorno i cacciatori dominano i viali, di notte i gufi il cerchio fatato. Poi sono quasi ciechi.
      Cold Snap: Gelata
      Snow blocks the lanes and freezes the mere. Skate out for its pellets, and be ashore when the ice cracks.: La neve chiude i viali e gela il lago. Pattina fino alle perle e torna a riva se il ghiaccio cede.
      The sand runs out behind you. Gather what you dare, but never stop, and never cross your own track.: La sabbia frana dietro di te. Raccogli ciò che osi, ma non fermarti e non incrociare la tua scia.
      Cloudburst: Acquazzone
      The same bend, five times over. Take it flat out while the slate is pale, and hug the moss when it shines.: La stessa curva, cinque volte. Corri finché l'ardesia è chiara, e tieniti sul muschio quando luccica.
      Morning Thaw: Disgelo
      The sun eats the ice bridges from their edges. Beat the morning, or go the long way round.: Il sole rode i ponti di ghiaccio dai bordi. Batti il mattino, o fai il giro lungo.
      Heather Fire: Erica ardente
      Rings of fire run through the heather. Let them pass you on the green moss, and dash when it rains.: Anelli di fuoco corrono nell'erica. Lasciali passare sul muschio verde, e scatta quando piove.
