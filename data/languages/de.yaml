# yaml-language-server: $schema=../schema.json
languages:
  de:
    name: Deutsch
    texts:
      title: Orbarium
      name_player: Spieler
      name_bot: Bot

      menu_tagline: Drei Spiele in kleinen Welten
      menu_alone: Einzelspieler
      menu_split: Splitscreen
      menu_replays: Replays
      menu_settings: Optionen
      menu_credits: Mitwirkende
      menu_intro: Intro
      menu_players: Spieler
      menu_players_about: Bis zu vier teilen sich den Bildschirm, jeder mit Gamepad oder einem Teil der Tastatur.
      menu_difficulty: Schwierigkeit
      menu_difficulty_about: Bestimmt deine Leben, das Tempo der Monster und die Zeit auf der Uhr.
      difficulty_easy: Leicht
      difficulty_normal: Normal
      difficulty_hard: Schwer
      level_endless: Endlos
      level_endless_about: Ein neues Level nach dem anderen, für dich erzeugt und immer schwerer.
      level_daily: Level des Tages
      level_daily_about: Jeden Tag ein neues, und für alle dasselbe.
      intro_skip: "Taste: überspringen"
      demo_any_key: Demo. Zum Spielen Taste drücken
      replay_demo: Demo
      replay_today: heute
      replay_days: vor {} T.
      pad_connected: Gamepad verbunden
      pad_gone: Gamepad getrennt
      menu_play: Spielen
      menu_host: Spiel eröffnen
      menu_join: Spiel beitreten
      menu_orb: Orb
      menu_quality: Qualität
      menu_quit: Beenden
      menu_facts: "Perlen: {}     Monster: {}"
      menu_medals: "Gold: {}     Silber: {}     Bronze: {}"
      menu_more: Weitere Level
      menu_reading: "Level werden gelesen: {} von {}"
      menu_worlds: Welten
      menu_made: Frisch erzeugt
      menu_won: "Medaillen: {} von {}"
      menu_gold: "Gold: {}"
      game_maze: Labyrinth
      game_marble: Murmel
      game_sandbox: Sandkasten
      menu_broken: defekt
      quality_auto: "Auto: {}"
      quality_low: Niedrig
      quality_medium: Mittel
      quality_high: Hoch

      form_open: Lobby öffnen
      form_level: Level
      form_mode: Modus
      form_listen: Erreichbar auf
      form_everywhere: Allen Adressen
      form_port: Port
      form_bad_port: Ein Port ist eine Zahl von 1 bis 65535
      form_port_taken: Dieser Port ist schon belegt; wähle einen anderen
      form_join: Hier beitreten
      form_password: Passwort
      form_password_needed: Gib das Passwort des Spiels ein und drücke Enter
      form_name: Name
      form_color: Farbe
      form_players_here: Spieler hier
      form_part: Ich möchte
      form_watch: Zuschauen
      form_back: Zurück
      form_searching: Suche Spiele…
      form_players: "{} von 16"
      form_locked: Passwort
      form_running: läuft
      form_address: Adresse
      form_address_about: Oder gib Adresse oder Hostnamen ein
      form_address_good: Mit Enter beitreten
      form_resolving: Wird gesucht…
      mode_coop: Koop
      mode_coop_about: Räumt das Labyrinth gemeinsam
      mode_coop_course: Eine Uhr, und alle müssen ins Ziel
      mode_coop_world: Baut gemeinsam eine Welt
      mode_versus: Versus
      mode_versus_about: Schild und Schuss fangen Rivalen; Punkte entscheiden
      mode_versus_course: Ein Rennen, und Rempeln ist erlaubt
      mode_versus_world: Zwei Teams säen Zellen; die meisten lebenden siegen
      mode_chase: Jagd
      mode_chase_about: Seid die Monster; wer den Orb fängt, wird zum Orb

      lobby: Lobby
      lobby_knocking: Warte auf Antwort vom Host…
      lobby_receiving: Level wird empfangen
      lobby_start: Partie starten
      lobby_address: Freunde finden dich unter {}
      lobby_not_all_ready: Noch sind nicht alle bereit
      lobby_will_watch: Du schaust zu
      lobby_be_ready: Ich bin bereit
      lobby_unready: Wartet auf mich
      lobby_add_bot: Bot dazu
      lobby_remove: Entfernen
      lobby_chat: Chat
      lobby_ready: bereit
      lobby_waiting: nicht bereit
      lobby_loading: lädt
      lobby_watching: schaut zu
      lobby_ping: "{} ms"
      lobby_joined: "{} ist jetzt dabei"
      lobby_left: "{} ist gegangen"
      lobby_running: Läuft weiter
      lobby_no_drop: Verlass erst das Spiel, um eine Datei zu öffnen.
      parting_version: Der Host hat eine andere Version von Orbarium.
      parting_full: Das Spiel ist voll.
      parting_password: Das Spiel verlangt sein Passwort.
      parting_removed: Der Host hat dich aus dem Spiel entfernt.
      parting_left: Der Host ist gegangen.
      parting_silent: Die Verbindung ist weg. Wer mit demselben Namen wieder beitritt, behält seinen Platz.
      parting_noanswer: Unter dieser Adresse antwortet kein Spiel.
      parting_garbled: Der Host hat etwas Unverständliches gesendet.

      worlds: Deine Welten
      worlds_about: Spiel in einer gespeicherten Welt weiter oder erschaffe eine neue. Auch die Welten unten landen hier, sobald du darin baust.
      worlds_deleted: Gelöschte Welten
      world_chosen: Welt
      world_new: Neue Welt
      world_create: Erschaffen und los
      world_nameless: Welt
      world_size: Größe
      world_terrain: Gelände
      world_seed: Seed
      world_rule: Regel
      world_creative: Kreativ
      world_creative_about: Alle Blöcke, Pinsel, Rückgängig, Wetter und Zeit
      world_adventure: Abenteuer
      world_adventure_about: Bau mit dem, was du gräbst, und füll das Tagebuch
      world_life: Life
      world_life_about: Ein Brett, auf dem Zellen nach einer Regel leben und sterben
      world_damaged: Beschädigt
      world_newer: Aus einer neueren Version
      world_backup: Sicherung
      world_rename: Mit Enter umbenennen
      world_copy: Kopieren
      world_copy_of: "{} Kopie"
      world_delete: Löschen
      world_deleted: "{} liegt jetzt bei den gelöschten Welten"
      world_restore: Zurückholen
      world_restored: "{} ist wieder bei deinen Welten"
      world_saved: Gespeichert in {}
      world_exported: Exportiert nach {}
      world_left_out: "Ausgelassen: {}"
      world_minutes: "{} Min."
      worlds_none: Es gibt keine
      world_unsaved: "{}. Gehst du trotzdem, ist Ungespeichertes verloren."
      restore_points: Frühere Stände
      restore_saved: Stand
      restore_opening: Vor dem Öffnen
      restore_go_back: Hierher zurück
      restore_go_back_about: Auch der jetzige Stand bleibt erhalten
      restore_copy: Als neue Welt behalten
      restore_copy_about: Die Welt selbst bleibt, wie sie ist
      restore_done: "{} ist wieder auf dem Stand vom {}"
      restore_copied: "{} ist jetzt bei deinen Welten"
      restore_none: Dieses Level hat noch keine früheren Stände
      restore_in_editor: "Das ist der Stand vom {}. Speichere ihn, oder mache das rückgängig."
      restore_save_first: Dieser Stand ließe sich nicht rückgängig machen; speichere zuerst

      tool_build: Bauen
      tool_draw: Malen
      tool_net: Netz
      tool_shovel: Schaufel
      tool_stamp: "Stempel: {}"
      tool_brush: "Pinsel: {}"
      tool_blocks: Alle Blöcke
      tool_journal: Tagebuch
      tool_patterns: Muster
      patterns_help: Zeig auf ein Muster, um mehr zu lesen. Ein Klick macht es zum Stempel.
      tool_start: Startflagge
      tool_goal: Zielflagge
      help_flag: Klick, wo die Flagge stehen soll. Ein zweiter Klick nimmt sie weg.
      tool_undo: Rückgängig
      tool_redo: Wiederholen
      tool_weather: Anderes Wetter
      tool_later: Später am Tag
      tool_step: Schritt
      tool_back: Schritt zurück
      tool_rewind: Wie gebaut
      tool_clear: Leeren
      tool_rule: Andere Regel
      tool_wraps: Ränder verbinden
      tool_save: Speichern
      tool_export: Export
      pace_generations: "{}/s"
      help_build: "{}: Linksklick baut, Rechtsklick gräbt"
      help_draw: Ziehen malt Zellen; von einer lebenden aus radiert es
      help_net: Klick auf ein Tier, um es zu heben
      help_shovel: Ein Klick gräbt eine Pflanze aus
      help_put_down: Klick, wohin es soll; ein Rechtsklick lässt los
      help_stamp: Ein Klick stempelt; wähle das Werkzeug erneut für die nächste Form
      journal_title: "Tagebuch: {} von {}"
      journal_help: Zeig auf etwas, um mehr zu lesen. Ein Klick nimmt einen Block in die Hand.
      journal_far: Erst kommen andere Entdeckungen.
      journal_new: "Neu im Tagebuch: {}"
      journal_next: "Gesucht: {}. {}"

      settings_unreadable: "Nicht lesbar oder schreibbar, Änderungen bleiben daher nicht erhalten: {}"
      settings_set_aside: "Eine beschädigte Datei liegt nun unter {}; es gelten die Vorgaben. {}"
      settings_restored: "Eine beschädigte Datei liegt nun unter {}; ihre Sicherung ist in Gebrauch. {}"
      crash_report: "Zuletzt ist in Orbarium ein Fehler aufgetreten. Der Bericht liegt unter {}"
      settings_page: Seite
      settings_game: Spiel
      settings_picture: Bild
      settings_sound: Ton
      settings_controls: Steuerung
      settings_keys: Tasten
      settings_on: An
      settings_off: Aus
      settings_language: Sprache
      settings_speed: Spieltempo
      settings_speed_about: Für Labyrinthe und Bahnen, außer im LAN
      settings_palette: Farben
      settings_palette_none: Standard
      settings_palette_red: Rotschwäche
      settings_palette_green: Grünschwäche
      settings_palette_blue: Blauschwäche
      settings_shake: Kamerawackeln
      settings_flashes: Blitze
      settings_lessons: Steuerung erneut erklären
      settings_lessons_reset: Das erste Level jedes Spiels erklärt die Steuerung wieder.
      settings_resolution: Auflösung
      settings_window: Anzeige
      settings_window_window: Fenster
      settings_window_borderless: Randlos
      settings_window_fullscreen: Vollbild
      settings_vsync: V-Sync
      settings_scale: Oberflächengröße
      settings_volume: Lautstärke
      settings_music: Musik
      settings_effects: Effekte
      settings_ambience: Umgebung
      settings_preset: Belegung
      settings_preset_none: Pfeiltasten
      settings_preset_wasd: WASD
      settings_mouse: Maustempo
      settings_stick: Sticktempo
      settings_dead_zone: Totzone
      settings_rumble: Vibration
      settings_set: Für
      settings_keys_about: Wähle eine Aktion und drücke dann ihre neue Taste.
      settings_needed: Eine andere Aktion braucht diese Taste.
      settings_press: Jetzt drücken ({})
      settings_reset: Tasten zurücksetzen
      keys_maze: Labyrinth
      keys_marble: Murmel
      keys_sandbox: Sandkasten
      keys_camera: Kamera
      keys_player1: Splitscreen 1
      keys_player2: Splitscreen 2
      keys_player3: Splitscreen 3
      keys_player4: Splitscreen 4
      keys_replay: Replays
      keys_editor: Editor
      keys_menu: Menüs
      keys_form: Formulare
      keys_window: Fenster

      lesson_walk: Halte gedrückt, um vorwärtszugehen.
      lesson_turn: Bieg in einen Seitenweg ab. Du darfst etwas früher drücken.
      lesson_run: Halte gedrückt und renn, bis dir die Puste ausgeht.
      lesson_pellets: Friss alle Perlen im Labyrinth. Mit einer blauen Pille kannst du die Monster fangen.
      lesson_look: Schwenk die Kamera und sieh dich um.
      lesson_views: Probier eine andere Ansicht. Nochmal für die nächste.
      lesson_climb: Klettere an Leitern auf und ab.
      lesson_items: Benutze dein Item oder wähle ein anderes.
      lesson_roll: Roll ins karierte Ziel, bevor die Zeit um ist.
      lesson_brake: Lenk dagegen, um zu bremsen.
      lesson_restart: Damit startest du die Bahn sofort neu.
      lesson_orbit: Dreh den Globus. Das geht auch durch Ziehen mit der rechten Maustaste.
      lesson_zoom: Geh näher ran. Das geht auch mit dem Mausrad.
      lesson_build: Zeig aufs Land und klick, um zu bauen.
      lesson_dig: Grab mit einem Rechtsklick.
      lesson_blocks: Öffne die Liste aller Blöcke und nimm einen.
      lesson_time: Die Welt lebt von selbst. Halte ihre Zeit an und lass sie weiterlaufen.

      credits: |
        Orbarium
        Drei Spiele in kleinen Welten

        Das Spiel
        Code, Level, Modelle, Klänge und Musik von den Orbarium-Mitwirkenden
        Freie Software unter der MIT- oder der Apache-Lizenz

        Die Schrift
        Quicksand, von den Quicksand Project Authors, unter der SIL Open Font License

        Gebaut in Rust, mit
        specs, für alles, was handelt
        rapier und nalgebra, für alles, was rollt
        glium, glutin und winit, für das Bild
        egui, für die Worte darauf
        kira, für den Ton
        gilrs, für die Gamepads
        laminar, für das LAN
        serde, für die Daten
        und vielen weiteren Bibliotheken

        Danke fürs Spielen

      paused: Pause
      won: Geschafft!
      lost: Spiel vorbei
      time_up: Die Zeit ist um
      choice_resume: Weiter
      choice_again: Neu starten
      choice_next: Nächstes Level
      choice_keep: Replay behalten
      choice_keep_level: Als Level behalten
      choice_world: Zurück zur Welt
      choice_menu: Level wählen
      choice_lobby: Zurück zur Lobby
      choice_end: Partie beenden
      result_winner: "{} gewinnt"
      result_draw: Unentschieden
      result_score: Punkte
      result_best_score: Rekord
      result_high_score: Neuer Rekord
      result_time: Zeit
      result_pellets: Perlen
      result_deaths: Leben verloren
      result_goal: Ziel!
      result_record: Neue Bestzeit
      result_best: Bestzeit
      result_old_best: Alte Bestzeit
      result_earlier: Frühere Version
      result_points: "{} Pkt."
      result_points_in: "{} Pkt. in {}"
      result_slowed: "{} bei {} %"
      result_falls: Murmeln verloren
      medal_gold: Gold
      medal_silver: Silber
      medal_bronze: Bronze
      medal_gold_won: Goldmedaille!
      medal_silver_won: Silbermedaille!
      medal_bronze_won: Bronzemedaille!
      medal_gold_needs: Für Gold
      medal_silver_needs: Für Silber
      medal_bronze_needs: Für Bronze
      replay_end: Ende

      hud_floor: Etage {} von {}
      hud_pellet: Noch {} Perle
      hud_pellets: Noch {} Perlen
      hud_lacking: "Dir fehlt: {}"
      hud_deaths: starb {}×
      hud_hunted: Du bist der Orb. Friss und lauf!
      hud_chaser: Du bist ein Monster. Fang den Orb!
      hud_empty: Keine Items
      hud_ready: Fertig
      hud_go: Los!
      hud_ghost: Geist
      hud_goal: Ziel
      hud_fell: Abgestürzt!
      hud_forecast: "{} in {}"
      hud_dissolved: Aufgelöst!
      hud_swallowed: Verschluckt!
      hud_waiting: Geschafft. Jetzt die anderen…
      hud_generation: Generation {}
      hud_population: "{} am Leben   {}"
      hud_cells_left: "Deine Zellen zum Setzen: {}"
      hud_duel_building: Besäe deine Hälfte
      hud_duel_running: Säe überall
      hud_duel_goal: Am Ende siegt die Farbe mit den meisten Zellen
      status_shield: Schild
      status_safe: Sicher
      status_haste: Flink
      status_cloak: Unbemerkt
      status_magnet: Magnet
      status_double: Punkte ×2
      status_glow: Laterne
      status_radar: Radar

      hint_move: Gehen
      hint_roll: Rollen
      hint_swing: Umsehen
      hint_recall: Zum Checkpoint
      hint_ghost: Geist an/aus
      hint_turn: Drehen
      hint_sidestep: Seitwärts
      hint_vertical: Hoch, runter
      hint_climb: Hoch
      hint_descend: Runter
      hint_run: Rennen
      hint_camera: Kameras
      hint_items: Item wählen, nutzen
      hint_orbit: Umsehen
      hint_zoom: Zoom, zurück
      hint_style: Kamerastil
      hint_free: Freie Kamera
      hint_wireframe: Drahtgitter
      hint_fly: Fliegen
      hint_sink_rise: Ab, auf
      hint_orbit_globe: Kreisen
      hint_zoom_globe: Zoom, zurück
      hint_run_life: Start, Stopp
      hint_eyes: Mit Tieraugen
      hint_focus: Um den Zeiger kreisen
      hint_pick: Block am Zeiger nehmen
      hint_turn_stamp: Stempel drehen
      hint_leave: Verlassen
      hint_next_player: Nächster Spieler
      hint_hold: Pause
      hint_seek: Spulen
      hint_pace: Tempo
      hint_restart: Anfang

      camera_ego_plain: Ich-Sicht
      camera_ego_binoculars: Fernglas
      camera_tracker_behind: "Verfolger: hinter dem Orb"
      camera_tracker_orbit: "Verfolger: frei kreisend"
      camera_bird_turning: "Von oben: dreht mit dem Orb"
      camera_bird_fixed: "Von oben: fest"
      camera_bird_caged: "Von oben: träge"
      camera_iso_following: "Isometrisch: folgt"
      camera_iso_caged: "Isometrisch: träge"
      camera_arcade_following: "Arcade: folgt"
      camera_arcade_caged: "Arcade: träge"
      camera_globe_ego: Mit den Augen eines Tiers; dieselbe Taste führt zurück
      camera_globe_tracker: Kreisen
      camera_globe_free: Fliegen
      camera_free_cutaway: "Freie Kamera: flieg mit den Pfeilen"
      camera_free_whole: "Freie Kamera: alle Etagen"

      editor_new: Neu
      editor_new_about: Beginnt ein Labyrinth oder eine Bahn jeder Größe.
      editor_open: Öffnen
      editor_open_about: Öffnet ein Level über Namen oder Datei.
      editor_save: Speichern
      editor_save_about: Ändert nur die Zeilen, die du bearbeitet hast.
      editor_save_as: Speichern als
      editor_save_as_about: Speichert unter anderem Namen.
      editor_restore: Frühere Stände
      editor_restore_about: Kehrt zu einem früher gespeicherten Stand zurück.
      editor_undo: Rückgängig
      editor_undo_about: Nimmt den letzten Schritt zurück, so oft du willst.
      editor_redo: Wiederholen
      editor_redo_about: Macht einen Schritt erneut.
      editor_cut: Ausschneiden
      editor_cut_about: Kopiert die Auswahl und löscht sie.
      editor_copy: Kopieren
      editor_copy_about: Kopiert die Auswahl, für dieses Level oder ein anderes.
      editor_paste: Einfügen
      editor_paste_about: Ein Klick legt die Kopie ab; mit Umschalt bleibt sie in der Hand. Du kannst sie vorher drehen und spiegeln.
      editor_erase: Löschen
      editor_erase_about: Lässt in der Auswahl Luft oder Leere zurück.
      editor_turn: Drehen
      editor_turn_about: Dreht Auswahl, Kopie oder Pinsel um ein Viertel im Uhrzeigersinn.
      editor_mirror: Spiegeln
      editor_mirror_about: Spiegelt Auswahl, Kopie oder Pinsel von Ost nach West.
      editor_flip: Kippen
      editor_flip_about: Spiegelt Auswahl, Kopie oder Pinsel von Nord nach Süd.
      editor_edit: Spielen
      editor_edit_about: Spielt das Level, wie es ist. Dieselbe Taste führt hierher zurück.
      editor_try: Bot testen lassen
      editor_try_about: Sieh zu, wie der Computer das Level spielt.
      editor_help: Hilfe
      editor_help_about: Alle Werkzeuge und Tasten.
      editor_pause: Editor verlassen
      editor_pause_about: Führt ins Menü oder beendet.
      editor_climb: Etage höher
      editor_climb_about: Geht eine Etage hinauf.
      editor_descend: Etage tiefer
      editor_descend_about: Geht eine Etage hinunter.
      editor_select: Auswahl
      editor_select_about: Zieh über Felder, um sie zu kopieren, zu drehen oder zu ändern. Wechsle dabei die Etage, um mehrere zu erfassen.
      editor_hand: Stift
      editor_hand_about: Malt mit dem, was in der Palette gewählt ist. Auf einer Bahn setzt er Kacheln ins Leere.
      editor_line: Linie
      editor_line_about: Ziehen malt eine gerade Linie.
      editor_area: Kasten
      editor_area_about: Ziehen malt einen Kasten; mit Umschalt nur den Rand.
      editor_fill: Füllen
      editor_fill_about: Füllt alles, was gleich ist und zusammenhängt. In der Auswahl begonnen, bleibt es darin.
      editor_rub: Radierer
      editor_rub_about: "Entfernt, was oben liegt: erst Items und Wesen, dann Wände und Beläge, dann den Boden."
      editor_pick: Pipette
      editor_pick_about: Macht ein Feld samt Inhalt zum Pinsel.
      editor_corner: Ecke
      editor_corner_about: Zieh Ecke oder Mitte einer Kachel hoch oder runter. Mit Umschalt löst sie sich von den Nachbarn und bildet eine Stufe.
      editor_raise: Heben
      editor_raise_about: Halten hebt einen Hügel. Mit Strg sinkt der Boden; mit Umschalt steigt er als Terrasse.
      editor_smooth: Glätten
      editor_smooth_about: Halten ebnet den Boden und schließt Stufen.
      editor_ramp: Rampe
      editor_ramp_about: Zieh von einer Kachel zur anderen für ein gleichmäßiges Gefälle, auch über die Leere.
      editor_path: Pfad
      editor_path_about: Klick auf Plattform, Kriecher oder Katapult und dann auf jedes Ziel des Wegs. Zwei freie Kacheln ergeben einen Sprung.

      menu_edit: Level-Editor
      menu_author: Von {}
      choice_edit: Level bearbeiten
      form_add: Hinzufügen
      form_remove: Entfernen
      form_set: setzen
      form_picture: oder .png-Datei

      editor_search: Suchen
      editor_select_all: Alles wählen
      editor_reset_view: Alles zeigen
      editor_untitled: Unbenannt
      editor_unsaved_mark: ungespeichert
      editor_no_file: Dieses Level hat noch keine Datei.
      editor_sound: Keine Probleme
      editor_checking: Prüfe…
      editor_at_height: Höhe {}
      editor_tiles: "{} × {} Kacheln"
      editor_group_cell: Felder
      editor_group_item: Items
      editor_group_monster: Monster
      editor_group_block: Sandkasten-Blöcke
      editor_group_surface: Beläge
      editor_group_shape: Formen
      editor_group_thing: Dinge
      editor_tab_tool: Werkzeug
      editor_tab_selection: Auswahl
      editor_tab_level: Level
      editor_tab_plan: Plan
      editor_height: Kachelhöhe
      editor_tile_height: Bodenhöhe
      editor_radius: Radius
      editor_apart: Von Nachbarn lösen (Umschalt)
      editor_sinks: Senken (Strg)
      editor_nothing_selected: Nichts ausgewählt. Nimm das Auswahlwerkzeug oder klick rechts auf ein Feld.
      editor_selected: "{} × {} × {} ausgewählt. Eine Änderung gilt für alles dieser Art:"
      editor_menu_settings: Optionen
      editor_menu_pick: Als Pinsel nehmen
      editor_menu_paint: Mit dem Pinsel malen
      editor_menu_empty: Entfernen, was hier steht
      editor_no_room: Zum Drehen fehlt der Platz; vergrößere erst das Level.
      editor_no_traveller: Klick zuerst auf Kachel, Plattform, Kriecher oder Katapult.
      editor_overtaken: Ein anderes Programm hat dieses Level gespeichert. Deine Änderungen sind noch da.

      editor_reread: Ein anderes Programm hat dieses Level gespeichert; es wurde neu geladen.
      editor_hides: Ein Level dieses Namens gibt es schon. Deines ersetzt es im Menü.
      editor_on_floor: Etage {}
      editor_to_worlds: Zu deinen Welten
      editor_to_menu: Zum Menü
      editor_create: Erstellen
      editor_cancel: Abbrechen
      editor_close: Schließen
      editor_later: Später
      editor_discard: Verwerfen
      editor_open_instead: Level öffnen
      editor_open_hint: Ein Name oder ein Dateipfad
      editor_world_about: Eine Sandkastenwelt baust du, während sie lebt. Hier geht es zu deinen Welten.
      editor_resize: Größe ändern
      editor_resize_button: Größe {} × {} × {} ändern
      editor_width: West nach Ost
      editor_depth: Nord nach Süd
      editor_floors: Etagen
      editor_width_before: im Westen ändern
      editor_depth_before: im Norden ändern
      editor_floors_before: unten ändern
      editor_replace_title: Datei ersetzen?
      editor_replace_about: "{} enthält etwas anderes. Beim Ersetzen bleibt das als früherer Stand erhalten."
      editor_replace: Ersetzen
      editor_other_name: Anderen Namen wählen
      editor_unsaved_title: Änderungen speichern?
      editor_unsaved_about: "{} hat ungespeicherte Änderungen."
      editor_recover_title: Ungespeichertes retten?
      editor_recover_about: Der Editor wurde mit ungespeicherten Änderungen an {} beendet.
      editor_recover: Retten
      editor_help_tools: Werkzeuge
      editor_help_keys: Tasten
      editor_help_view: Die Ansicht
      editor_help_mouse: Zieh mit der rechten Maustaste, um dich umzusehen, und mit der mittleren, um zu verschieben, wie mit den Pfeiltasten. Das Rad zoomt. Ein Rechtsklick öffnet ein Menü. Jedes Werkzeug wirkt auch im Plan, wo ein Mittelklick die Ansicht versetzt. Ein Klick auf ein Problem führt dich hin.

      reload_broken: Das ist nicht verwendbar, daher gilt weiter die letzte gute Version.
      reload_more: und {} mehr
      reload_later: Diese Änderung gilt ab dem nächsten Start des Levels.

      inspector: Monster-Inspektor
      inspector_hold: Anhalten
      inspector_follow: Mit der Kamera folgen
      inspector_none: Hier gibt es keine Monster.
      inspector_keep: Um die Änderungen zu behalten, speichere im Editor.
      inspector_plan: "{} Felder durchsucht; {} Schritte geplant"
      inspector_sends: Sendet
      inspector_hears: Hört
      inspector_silence: Zuletzt nichts
      inspector_sighted: Orb bei {}, {}, Richtung {}
      inspector_route: "{} Schritte vom Orb; belegt {} Felder"
      inspector_ago: "{} (vor {} s)"
      mood_asleep: schläft
      mood_roaming: streunt
      mood_hunting: jagt
      mood_calling: ruft
      mood_fleeing: flieht
      mood_stunned: betäubt
      mood_caught: gefangen

      rules: Regeln
      rules_block: Block
      rules_new_block: Neuen Block benennen, dann Enter
      rules_none: Eine Regel ändert den Block, zu dem sie gehört. Soll sich ein Block ausbreiten, gib dem eine Regel, auf dem er wächst.
      rules_locked: Das Level legt diese Regeln selbst fest.
      rules_add: Neue Regel
      rules_earlier: Diese Regel früher prüfen
      rules_keep: Als YAML sichern
      rules_forget: Verwerfen
      rules_unkept: Deine Regeländerungen sind noch nicht gesichert
      rule_becomes: wird zu {}
      rule_spawns: erzeugt {}
      rule_swaps: wandert
      rule_working: "Regel {}: {}, {}%"
      rule_resting: Keine Regel wirkt; bei {}% angehalten
      rule_idle: Keine Regel wirkt

      action_forward: Vorwärts
      action_back: Zurück
      action_left: Links
      action_right: Rechts
      action_forward_menu: Hoch
      action_back_menu: Runter
      action_forward_form: Hoch
      action_back_form: Runter
      action_climb: Hoch
      action_descend: Runter
      action_step_left: Schritt links
      action_step_right: Schritt rechts
      action_run: Rennen
      action_previous_item: Voriges Item
      action_next_item: Nächstes Item
      action_next_item_marble: Nächster Spieler
      action_next_item_replay: Nächster Spieler
      action_previous_item_menu: Voriger Tab
      action_next_item_menu: Nächster Tab
      action_previous_item_form: Zeichen davor
      action_next_item_form: Zeichen danach
      action_use: Item nutzen
      action_use_form: Zeichen dazu
      action_pause: Pause
      action_pause_menu: Zurück
      action_pause_form: Zurück
      action_ego: Ich-Sicht
      action_tracker: Verfolger
      action_bird: Von oben
      action_iso: Isometrisch
      action_arcade: Arcade-Sicht
      action_free: Freie Kamera
      action_next_view: Andere Ansicht
      action_wireframe: Drahtgitter
      action_style: Kamerastil
      action_orbit_up: Kamera hoch
      action_orbit_down: Kamera runter
      action_orbit_left: Kamera links
      action_orbit_right: Kamera rechts
      action_zoom_in: Näher
      action_zoom_out: Weiter weg
      action_reset_view: Standardansicht
      action_hold: Zeit anhalten
      action_faster: Schneller
      action_slower: Langsamer
      action_rewind: Schritt zurück
      action_skip: Schritt vor
      action_restart: Neu starten
      action_confirm: Bestätigen
      action_erase: Löschen
      action_erase_menu: Taste zurücksetzen
      action_recall: Zum Checkpoint
      action_recall_sandbox: Brett wie gebaut
      action_ghost: Geist
      action_hand_sandbox: Bauen
      action_net: Netz
      action_shovel: Schaufel
      action_brush: Pinselgröße
      action_stamp: Stempel
      action_journal: Tagebuch
      action_marble: Durch die Welt rollen
      action_chase: Jagd durch die Welt
      action_mark_start: Start markieren
      action_mark_goal: Ziel markieren
      action_focus: Hierum kreisen
      action_weather: Anderes Wetter
      action_later: Später am Tag
      action_edit: Editor oder Spiel
      action_inspect: Inspektor, Regeln
      action_screenshot: Screenshot
      action_fullscreen: Vollbild
      action_point_up: Zeiger hoch
      action_point_down: Zeiger runter
      action_point_left: Zeiger links
      action_point_right: Zeiger rechts
      action_click: Klick
      action_right_click: Rechtsklick
      action_slot1: Fach 1
      action_slot2: Fach 2
      action_slot3: Fach 3
      action_slot4: Fach 4
      action_slot5: Fach 5
      action_slot6: Fach 6
      action_slot7: Fach 7
      action_slot8: Fach 8
      action_slot9: Fach 9

      key_arrowup: Hoch
      key_arrowdown: Runter
      key_arrowleft: Links
      key_arrowright: Rechts
      key_escape: Esc
      key_space: Leertaste
      key_shiftleft: Umschalt
      key_shiftright: Umschalt R
      key_controlleft: Strg
      key_pageup: Bild auf
      key_pagedown: Bild ab
      key_home: Pos1
      key_end: Ende
      key_insert: Einfg
      key_delete: Entf
      key_backspace: Rücktaste
      key_enter: Enter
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
      key_padup: Kreuz hoch
      key_paddown: Kreuz runter
      key_padleft: Kreuz links
      key_padright: Kreuz rechts
      key_padl1: LB
      key_padr1: RB
      key_padl2: LT
      key_padr2: RT
      key_padl3: L3
      key_padr3: R3
      key_padselect: Select
      key_padstart: Start
      key_stickup: Linker Stick
      key_stickdown: Linker Stick
      key_stickleft: Linker Stick
      key_stickright: Linker Stick
      key_lookup: Rechter Stick
      key_lookdown: Rechter Stick
      key_lookleft: Rechter Stick
      key_lookright: Rechter Stick

    phrases:
      # Animals
      Rabbit: Kaninchen
      It breeds fast, and sleeps in burrows.: Es vermehrt sich schnell und schläft im Bau.
      Plant carrots, and wait by day.: Pflanze Karotten und warte bei Tag.
      Sheep: Schaf
      Slow, long-lived and always chewing.: Langsam, langlebig und immer am Kauen.
      They come to wide meadows with tall grass.: Es kommt auf weite Wiesen mit hohem Gras.
      Fox: Fuchs
      It hunts rabbits, and keeps them few.: Er jagt Kaninchen und hält ihre Zahl klein.
      It follows rabbits to their burrows.: Er folgt Kaninchen zu ihrem Bau.
      Fish: Fisch
      It grazes on kelp.: Er knabbert am Seetang.
      Give the sea a sandy bed, and wait for kelp.: Gib dem Meer Sandgrund und warte auf Seetang.
      Bee: Biene
      The flowers that it visits turn yellow, and spread.:
        Die Blumen, die sie besucht, werden gelb und breiten sich aus.
      It swarms from a hive.: Sie schwärmt aus dem Bienenstock.

      # Blocks
      Stone: Stein
      Water grinds it to sand, and rain crumbles it to earth.:
        Wasser mahlt ihn zu Sand, Regen lässt ihn zu Erde zerfallen.
      Right-click the ground to dig.: Grab mit einem Rechtsklick im Boden.
      Gravel: Kies
      It tumbles downhill, and rain packs it to earth.: Er rollt bergab, und Regen presst ihn zu Erde.
      Look for it in the rock, or under wet earth.: Such ihn im Fels oder unter nasser Erde.
      Sand: Sand
      It falls through air and water. Lava melts it to glass.:
        Er fällt durch Luft und Wasser. Lava schmilzt ihn zu Glas.
      Stone beside water wears down.: Stein am Wasser nutzt sich ab.
      Earth: Erde
      Sunshine turns it green.: Sonnenschein macht sie grün.
      Leave stone out in the rain.: Lass Stein im Regen liegen.
      Grass: Gras
      Plants come up on it. Covered, it dies.: Darauf sprießen Pflanzen. Zugedeckt stirbt es.
      Earth needs sunshine.: Erde braucht Sonnenschein.
      Clay: Ton
      Heat bakes it to brick.: Hitze brennt ihn zu Ziegeln.
      It settles on the bed of the sea.: Er setzt sich am Meeresgrund ab.
      Coal: Kohle
      It burns so hot that it melts.: Sie brennt so heiß, dass sie schmilzt.
      Black veins run through the rock.: Schwarze Adern durchziehen den Fels.
      Crystal: Kristall
      It glows. Beside coal it strikes a fire, and beside water it opens a spring.:
        Er leuchtet. Neben Kohle entfacht er Feuer, neben Wasser öffnet er eine Quelle.
      It is rare, and lies deep in the rock.: Er ist selten und liegt tief im Fels.
      Basalt: Basalt
      Rain makes rich earth of it.: Regen macht fruchtbare Erde daraus.
      Quench lava.: Lösche Lava.
      Water: Wasser
      It runs downhill, and the sea fills every hole beside it.:
        Es fließt bergab, und das Meer füllt jedes Loch an seinem Rand.
      Right-click the sea.: Klick rechts aufs Meer.
      Spring: Quelle
      Water wells up from it for ever.: Aus ihr sprudelt ewig Wasser.
      Set a crystal beside water, under the open sky.: Setz einen Kristall ans Wasser, unter freiem Himmel.
      Ice: Eis
      It thaws in the sun, in rain, and beside heat.: Es taut bei Sonne, Regen und Hitze.
      The shore freezes while it snows.: Das Ufer friert zu, wenn es schneit.
      Snow: Schnee
      It lasts only on the peaks.: Er hält sich nur auf den Gipfeln.
      Dig the meadow when it is white.: Grab in der Wiese, wenn sie weiß ist.
      Lava: Lava
      It creeps downhill, sets things alight, and cools to basalt.:
        Sie kriecht bergab, setzt Dinge in Brand und erstarrt zu Basalt.
      Set fire to coal.: Zünde Kohle an.
      Fire: Feuer
      It leaps through woods and meadows, and leaves ash.: Es springt durch Wald und Wiese und hinterlässt Asche.
      Put a crystal on coal, under the open sky.: Leg einen Kristall auf Kohle, unter freiem Himmel.
      Ash: Asche
      Young trees love it.: Junge Bäume lieben sie.
      It is what a fire leaves.: Sie bleibt vom Feuer übrig.
      Tall grass: Hohes Gras
      Sheep come for it.: Es lockt Schafe an.
      Give a meadow some daylight.: Gib einer Wiese etwas Tageslicht.
      Carrot: Karotte
      Rabbits come for it, and dig their burrows where it stood.:
        Sie lockt Kaninchen an, die ihren Bau graben, wo sie stand.
      Some come up in every meadow.: Auf jeder Wiese sprießen welche.
      Poppy: Mohn
      Bees come for it, and spread it.: Er lockt Bienen an, die ihn verbreiten.
      It blooms in low meadows.: Er blüht auf Wiesen im Tal.
      Bluebell: Glockenblume
      The poppy of the hills.: Der Mohn der Hügel.
      It blooms in high meadows.: Sie blüht auf Bergwiesen.
      Mushroom: Pilz
      It glows faintly, and is gone after some sunshine.: Er leuchtet schwach und vergeht nach etwas Sonne.
      Look under trees after rain.: Schau nach Regen unter Bäumen.
      Reed: Schilf
      It lines the shore.: Es säumt das Ufer.
      It comes up on sand beside water.: Es sprießt auf Sand am Wasser.
      Cactus: Kaktus
      Rain does not agree with it.: Regen bekommt ihm nicht.
      Pile sand well above the sea, and wait for sun.: Häufe Sand hoch über dem Meer auf und warte auf Sonne.
      Kelp: Seetang
      Fish come for it.: Er lockt Fische an.
      It grows on sand in deep water.: Er wächst auf Sand in tiefem Wasser.
      Sapling: Setzling
      In daylight it grows into a tree.: Bei Tageslicht wächst er zum Baum.
      Now and then one comes up in a meadow.: Ab und zu sprießt einer auf einer Wiese.
      Burrow: Bau
      Rabbits sleep in it, and foxes follow their scent to it.:
        Kaninchen schlafen darin, und Füchse folgen ihrer Fährte dorthin.
      It appears among carrots.: Er taucht zwischen Karotten auf.
      Hive: Bienenstock
      Bees swarm from it, and sleep in it.: Bienen schwärmen daraus aus und schlafen darin.
      It appears among flowers on sunny days.: Er taucht an Sonnentagen zwischen Blumen auf.
      Wood: Holz
      Good to build with, and it burns.: Gut zum Bauen, und es brennt.
      Fell a tree.: Fälle einen Baum.
      Leaves: Laub
      These keep without a tree.: Es hält auch ohne Baum.
      Pick them from a tree.: Pflück es von einem Baum.
      Brick: Ziegel
      Nothing wears it down.: Nichts nutzt ihn ab.
      Put clay beside fire or lava.: Leg Ton neben Feuer oder Lava.
      Glass: Glas
      Beside a crystal it becomes a lamp.: Neben einem Kristall wird es zur Lampe.
      Let lava touch sand.: Lass Lava auf Sand treffen.
      Lamp: Lampe
      It shines all night.: Sie leuchtet die ganze Nacht.
      Set glass beside a crystal.: Setz Glas neben einen Kristall.

      # Items
      Power pill: Kraftpille
      A shield. While it lasts, you catch the monsters.: Ein Schild. Solange er hält, fängst du die Monster.
      Plums: Pflaumen
      Pear: Birne
      Melon: Melone
      First-aid box: Verbandskasten
      Gem: Juwel
      Time bonus: Zeitbonus
      On a course, five more seconds.: Auf einer Bahn fünf Sekunden mehr.
      Extra life: Extraleben
      One more try.: Ein Versuch mehr.
      Key: Schlüssel
      Opens every locked door that you push against.: Öffnet jede verschlossene Tür, gegen die du drückst.
      Hammer: Hammer
      Breaks every cracked wall that you push against.: Zerschlägt jede rissige Wand, gegen die du drückst.
      Stunner: Betäuber
      Stuns all monsters down the corridor ahead. Three shots.: Betäubt alle Monster im Gang vor dir. Drei Schuss.
      Hourglass: Sanduhr
      Every monster stands still for a while.: Alle Monster stehen eine Weile still.
      Swift boots: Flinke Stiefel
      You are faster for a while.: Du bist eine Weile schneller.
      Shadow hat: Tarnkappe
      Monsters do not notice you, but they still bite.: Monster bemerken dich nicht, beißen aber trotzdem.
      Magnet: Magnet
      Pulls in pellets, even through walls.: Zieht Perlen an, sogar durch Wände.
      Lucky star: Glücksstern
      Everything scores double for a while.: Eine Weile zählt alles doppelt.
      Lantern: Laterne
      Lights the way around you.: Erhellt den Weg um dich herum.
      Radar: Radar
      Your map shows every monster on the floor.: Deine Karte zeigt alle Monster der Etage.
      Homing feather: Heimkehrfeder
      Use it to be back at your start at once.: Bringt dich sofort zurück zum Start.
      Light switch: Lichtschalter
      In the dark, monsters see only half as far.: Im Dunkeln sehen Monster nur halb so weit.
      Flag: Flagge
      From now on you come back here.: Von nun an kehrst du hierher zurück.

      # Terrains
      Hilly: Hügelig
      Flat: Flach
      Plain: Tiefland
      Mountainous: Gebirgig
      Barren rock: Kahler Fels

      # Weathers
      Clear: Klar
      Cloudy: Bewölkt
      Rain: Regen

      # Levels
      Clockwork: Uhrwerk
      Hammers, belts and ferries keep their own time, and a steel ball guards the yard. Learn the beat and you need never wait.:
        Hämmer, Bänder und Fähren haben ihren eigenen Takt, und eine Stahlkugel bewacht den Hof. Lern den Rhythmus, und du musst nie warten.
      Driftwheel: Schweberad
      A station with no gravity. Climb and descend to fly through the ringed shafts and the open core.:
        Eine Station ohne Schwerkraft. Steig auf und ab, so fliegst du durch die Ringschächte und den offenen Kern.
      Duel: Duell
      Host it as versus. Each team sows its half, and a newborn cell takes the colour of most of its parents.:
        Eröffne es als Versus. Jedes Team besät seine Hälfte, und eine neue Zelle erbt die Farbe der meisten ihrer Eltern.
      First Light: Erstes Licht
      Bare rock in the rain. Dig what you find, follow the journal, and bring the first rabbit.:
        Nackter Fels im Regen. Grab aus, was du findest, folge dem Tagebuch und lock das erste Kaninchen an.
      Flume: Rinne
      A half-pipe winds down the canyon. Ride high in the bends, but not over the rim, and take both jumps at full tilt.:
        Eine Halfpipe windet sich durch die Schlucht. Nimm die Kurven hoch, aber nicht über den Rand, und beide Sprünge mit Vollgas.
      Greenway: Grüner Weg
      Terraces, hills and a bowl, with rails almost all the way. Learn how the ball rolls, then try not to brake.:
        Terrassen, Hügel und eine Mulde, fast überall mit Geländer. Lerne, wie die Murmel rollt, und versuch es dann ohne Bremsen.
      Hedgerow: Heckengarten
      A garden maze under a terrace. Eat every pellet; a blue power pill turns the chase around.:
        Ein Irrgarten unter einer Terrasse. Friss alle Perlen; eine blaue Kraftpille dreht den Spieß um.
      Highlands: Hochland
      Snowy peaks, gorges and caves. A spring or some lava at the top has a long way down.:
        Verschneite Gipfel, Schluchten und Höhlen. Eine Quelle oder etwas Lava ganz oben hat einen weiten Weg ins Tal.
      Lattice: Gitter
      Life in three dimensions, where each cell has 26 neighbours.:
        Life in drei Dimensionen, wo jede Zelle 26 Nachbarn hat.
      Meadow: Wiese
      Hills, woods and a sea, with all five kinds of animal. Build whatever you like, or just watch.:
        Hügel, Wälder und ein Meer, mit allen fünf Tierarten. Bau, was du willst, oder schau einfach zu.
      Mirebridge: Moorbrücke
      Everything in this bog wants to eat you. Keep out of the acid, outrun the hoppers, and never stop on a bridge.:
        Alles in diesem Sumpf will dich fressen. Meide die Säure, häng die Hüpfer ab und bleib nie auf einer Brücke stehen.
      Nightspire: Nachtturm
      Sixteen floors and a hundred monsters. The trail of pellets leads from hall to hall and up to the top.:
        Sechzehn Etagen und hundert Monster. Die Spur der Perlen führt von Halle zu Halle bis ganz nach oben.
      Petri: Petri
      Conway's Life on a board whose edges wrap. Draw cells, stamp gliders, and let them run.:
        Conways Life auf einem Brett mit verbundenen Rändern. Mal Zellen, stemple Gleiter und lass sie laufen.
      Rimefall: Raureif
      On ice the ball spins but hardly turns. Aim before you reach it, bounce off the rubber, and lean into the wind.:
        Auf Eis dreht die Murmel durch und lenkt kaum. Ziele schon vorher, prall vom Gummi ab und stemm dich gegen den Wind.
      Starfall: Sternenfall
      Islands in the dark, joined by catapults and by planks one ball wide. All that you have learnt, and nothing to hold on to.:
        Inseln im Dunkel, verbunden durch Katapulte und murmelbreite Planken. Alles, was du gelernt hast, und nichts zum Festhalten.
      Sunstair: Sonnentreppe
      Climb the terraces to the top. The gate there leads into the tomb, and the key to leave it lies inside.:
        Steig die Terrassen hinauf. Das Tor ganz oben führt ins Grab, und der Schlüssel hinaus liegt darin.
      Switchback: Zickzack
      No floor of the old foundry runs all the way through. Go up, along and down again, and mind the belts.:
        Keine Etage der alten Gießerei ist durchgehend. Geh hinauf, hinüber und wieder hinunter, und achte auf die Bänder.
      Seasons: Jahreszeiten
      Four gardens, one for each season, and no bridge between them. The tunnels take you round the year.:
        Vier Gärten, einer je Jahreszeit, und keine Brücke dazwischen. Die Tunnel führen dich durchs Jahr.
      Two sharp-eyed hunters prowl round the pond. Dash from thicket to thicket, where they lose sight of you.:
        Zwei Jäger mit scharfem Blick umkreisen den Teich. Husche von Dickicht zu Dickicht, dort sehen sie dich nicht.
      Butterfly: Falter
      Mirrored wings for two, in co-op or versus, or for one. Each wing holds the key to the other's doors.:
        Gespiegelte Flügel für zwei, mit- oder gegeneinander, oder allein. In jedem liegt der Schlüssel zum anderen.
      Orange key: Oranger Schlüssel
      Blue key: Blauer Schlüssel
      Opens the orange doors.: Öffnet die orangen Türen.
      Opens the blue doors.: Öffnet die blauen Türen.
      Quarry: Steinbruch
      Fetch the hammer from the pit and break into the old galleries. Some were sealed for a good reason.:
        Hol den Hammer aus der Grube und brich die alten Stollen auf. Manche sind aus gutem Grund versiegelt.
      Mirage: Trugbild
      Four oases lie round a shrine. Violet teleporters go from one to the next, and the others to the shrine.:
        Vier Oasen liegen um einen Schrein. Violette Teleporter führen zur nächsten, die anderen zum Schrein.
      Rickety: Morsche Stege
      The bridges between the mesas give way behind you. Keep rolling, or drop in on the hunters below.:
        Die Stege zwischen den Felsen brechen hinter dir ein. Roll weiter, sonst fällst du zu den Jägern hinab.
      Cogwheel: Zahnrad
      Two belts turn against each other, linked by one-way gates. Four equal starts for co-op or versus, or go alone.:
        Zwei Bänder laufen gegeneinander, dazwischen Einbahntore. Vier gleiche Starts für Team, Wettkampf oder allein.
      Cold Store: Kühlhaus
      You cannot stop on the ice. Slide from one red mat to the next, and watch the patrols before you push off.:
        Auf dem Eis hältst du nicht an. Rutsche von Matte zu Matte und achte vor dem Abstoßen auf die Wachen.
      Bellows: Blasebalg
      Rivers of embers part the three halls. Ride the updrafts to the gantries, and drop in on the far side.:
        Glutflüsse trennen die drei Hallen. Nimm den Aufwind zu den Stegen und spring drüben hinab.
      Prism: Prisma
      Three decks of coloured glass. You see every monster coming, and a stunner stops all in its line.:
        Drei Decks aus buntem Glas. Du siehst jedes Monster kommen, und ein Betäuber stoppt alle in seiner Bahn.
      Half Seen: Halb sichtbar
      The east wing mirrors the west, but its walls are unseen. Striped walls are false and let you across.:
        Der Ostflügel spiegelt den Westen, doch seine Wände sind unsichtbar. Gestreifte Wände sind nur Schein.
      Twin Moons: Zwillingsmonde
      Co-op or versus, with a hollow moon each. Fly through the rings, and let magnets sweep the decks.:
        Im Team oder gegeneinander, jeder in seinem Mond. Flieg durch die Ringe und lass Magnete abräumen.
      Curfew: Sperrstunde
      The torches are out, and the watch sees half as far. Go by lantern, or throw a switch and be seen.:
        Die Fackeln sind aus, die Wache sieht nur halb so weit. Nimm die Laterne, oder mach Licht und zeig dich.
      Dragnet: Kesseltreiben
      Co-op or versus from four keeps. The scout calls, pincers close in and ambushers wait. Watch the radar.:
        Im Team oder gegeneinander aus vier Türmen. Der Späher ruft, die anderen kreisen dich ein. Achte aufs Radar.
      Last Stand: Letzte Runde
      Fourteen monsters, few pellets, one arena. Dash from refuge to thicket, and make every pill count.:
        Vierzehn Monster, wenige Perlen, eine Arena. Flitz von Zuflucht zu Dickicht und nutze jede Pille.
      Dogleg: Golfbahn
      One long hole of golf, and you are the ball. Over the hills, round the great bowl, past the sand, into the cup.:
        Eine lange Golfbahn, und du bist der Ball. Über die Hügel, durch die Mulde, am Sand vorbei ins Loch.
      Windfall: Fallobst
      The orchard has dropped its fruit. Send the apples flying, but steer round the pumpkins, which hardly budge.:
        Im Garten liegt das Obst. Kegle die Äpfel fort, aber umfahre die Kürbisse, die sich kaum rühren.
      Furrows: Furchen
      A race over three fields, with a line for each rival. The ripples are shortest, the long swells have boosters.:
        Ein Rennen über drei Felder, jedem seine Spur. Die Rillen sind am kürzesten, die langen Wellen geben Schub.
      Ammonite: Ammonit
      A half-pipe coiled like a fossil shell. Every bend turns right, and each comes sooner than the last.:
        Eine Halfpipe, gewunden wie ein Fossil. Jede Kurve führt nach rechts und kommt früher als die letzte.
      Seven Mesas: Tafelberge
      Six leaps from rock to rock. Let the sand catch you, line up with the next kicker, and do not brake.:
        Sechs Sprünge von Fels zu Fels. Lande im Sand, ziele auf die nächste Schanze und bremse nicht.
      Ricochet: Abpraller
      A race down a tilted table of ice. Rivals pick their lines between the bumpers, or are handed new ones.:
        Ein Rennen auf schrägem Eis. Jeder wählt seine Linie zwischen den Puffern oder bekommt eine neue.
      Tailwind: Rückenwind
      The only way is up, and the slopes are sheer ice. Get in front of a fan and let it blow you to the summit.:
        Es geht nur bergauf, über blankes Eis. Roll vor ein Gebläse und lass dich zum Gipfel wehen.
      Lilypond: Seerosenteich
      A race round an acid pond. The short way, pad to pad, crumbles behind the leader; the boardwalk holds.:
        Ein Rennen um den Säureteich. Der kurze Weg von Blatt zu Blatt bröckelt hinter dem Ersten; der Steg hält.
      Paddies: Reisfelder
      "Three terraces of acid, and only the dikes are dry. Creepers wade across them: watch, wait, and slip through.":
        "Drei Terrassen voll Säure, nur die Dämme sind trocken. Kriecher queren sie: schau, warte, schlüpf durch."
      Parcel Post: Paketpost
      A wide race through the sorting hall. Green belts speed you on, red ones send you back, grey ones throw you out.:
        Ein breites Rennen durch die Sortierhalle. Grüne Bänder helfen, rote tragen dich zurück, graue werfen dich raus.
      Carillon: Glockenspiel
      Climb the bell, gallery by gallery. The higher you get, the smaller the hammers, and the faster they ring.:
        Erklimm die Glocke, Gang um Gang. Je höher du kommst, desto kleiner und schneller die Hämmer.
      Crucibles: Schmelztiegel
      Ride the ladles from pot to pot. Steel balls live in each, and would love to shove you into the melt.:
        Fahr mit den Kellen von Tiegel zu Tiegel. In jedem lauern Stahlkugeln, die dich in die Glut stoßen.
      Waning Moons: Mondphasen
      Catapults throw you from moon to moon, each thinner than the last. The dark side crumbles, so keep rolling.:
        Katapulte werfen dich von Mond zu Mond, jeder schmaler. Die dunkle Seite bröckelt, also roll weiter.
      Zodiac: Tierkreis
      Trace three constellations along beams that shrink to one ball wide. A teleporter leads from each to the next.:
        Folge drei Sternbildern auf Balken, die bald nur kugelbreit sind. Teleporter führen von einem zum nächsten.
      Palm: Palme
      It stands on any firm ground, and it burns.: Sie steht auf jedem festen Boden, und sie brennt.
      Palm Island: Palmeninsel
      One green island in a warm sea, with palms on its beaches and fish all round.:
        Eine grüne Insel im warmen Meer, mit Palmen an den Stränden und Fischen ringsum.
      Volcano: Vulkan
      A black mountain under a red sky. Lava wells up at its top and creeps down the slopes.:
        Ein schwarzer Berg unter rotem Himmel. Am Gipfel quillt Lava hervor und kriecht die Hänge hinab.
      Vent: Schlot
      Lava wells up from it for ever.: Aus ihm quillt für immer Lava.
      Hot rock: Heißer Fels
      It glows where lava has passed, and cools to basalt.:
        Er glüht, wo Lava geflossen ist, und kühlt zu Basalt ab.
      Winterwood: Winterwald
      Snowy firs round a frozen lake, where winter never ends. Rabbits and foxes live among them.:
        Verschneite Tannen um einen gefrorenen See, wo der Winter nie endet. Dazwischen leben Kaninchen und Füchse.
      Only heat melts it.: Nur Hitze bringt ihn zum Schmelzen.
      Only heat thaws it.: Nur Hitze taut es auf.
      Fir: Tanne
      It stays green under the snow, and it burns.: Sie bleibt unter dem Schnee grün, und sie brennt.
      Oasis: Oase
      Golden sand and cacti round one pool, with a ring of grass and palms. It never rains by itself.:
        Goldener Sand und Kakteen um einen Teich, mit einem Ring aus Gras und Palmen. Von selbst regnet es nie.
      It creeps downhill, and boils away in water.: Sie kriecht bergab und verdampft im Wasser.
      It freezes in the open air.: An der Luft gefriert es.
      Block: Block
      Four cells in a square that never changes.: Vier Zellen in einem Quadrat, das sich nie ändert.
      Beehive: Bienenstock
      Six cells in a ring that never changes.: Sechs Zellen in einem Ring, der sich nie ändert.
      Eater: Fresser
      Stands still, swallows a well-aimed glider and mends itself.: Steht still, schluckt einen gut gezielten Gleiter und heilt wieder.
      Blinker: Blinker
      Three cells that flip between a row and a column every generation.: Drei Zellen, die in jeder Generation zwischen Zeile und Spalte wechseln.
      Toad: Kröte
      Puffs up and shrinks back every two generations.: Bläht sich alle zwei Generationen auf und schrumpft wieder.
      Beacon: Leuchtfeuer
      Two blocks whose inner corners blink every two generations.: Zwei Blöcke, deren innere Ecken alle zwei Generationen blinken.
      Pulsar: Pulsar
      A large star that pulses every three generations.: Ein großer Stern, der alle drei Generationen pulsiert.
      Pentadecathlon: Pentadekathlon
      A bar that swells and returns to its shape every 15 generations.: Ein Balken, der anschwillt und alle 15 Generationen seine Form wiederfindet.
      Figure eight: Acht
      Two squares that break up and form again every eight generations.: Zwei Quadrate, die zerfallen und sich alle acht Generationen neu bilden.
      Galaxy: Galaxie
      Four arms that swirl and return every eight generations.: Vier Arme, die wirbeln und alle acht Generationen wiederkehren.
      Glider: Gleiter
      Travels one cell diagonally in four generations.: Wandert in vier Generationen eine Zelle diagonal weiter.
      Lightweight spaceship: Leichtes Raumschiff
      Travels two cells sideways in four generations.: Wandert in vier Generationen zwei Zellen zur Seite.
      Heavyweight spaceship: Schweres Raumschiff
      A longer ship that travels two cells sideways in four generations.: Ein längeres Schiff, das in vier Generationen zwei Zellen zur Seite wandert.
      Copperhead: Kupferkopf
      A slow ship that creeps one cell forward in ten generations.: Ein langsames Schiff, das in zehn Generationen eine Zelle vorwärts kriecht.
      Gosper glider gun: Gospers Gleiterkanone
      Fires a new glider every 30 generations.: Feuert alle 30 Generationen einen neuen Gleiter ab.
      Queen bee shuttle: Pendelnde Bienenkönigin
      Flies there and back between two blocks every 30 generations.: Fliegt alle 30 Generationen zwischen zwei Blöcken hin und zurück.
      R-pentomino: R-Pentomino
      Five cells that take 1103 generations to settle.: Fünf Zellen, die erst nach 1103 Generationen zur Ruhe kommen.
      Acorn: Eichel
      Seven cells that take 5206 generations to settle.: Sieben Zellen, die erst nach 5206 Generationen zur Ruhe kommen.
      Diehard: Überlebenskämpfer
      Seven cells that vanish without a trace after 130 generations.: Sieben Zellen, die nach 130 Generationen spurlos verschwinden.
      Infinite growth: Endloses Wachstum
      Ten cells that grow into an engine which lays an endless trail of blocks.: Zehn Zellen wachsen zu einer Maschine, die eine endlose Spur aus Blöcken legt.
      The Garden: Der Garten
      The Desert: Die Wüste
      The Foundry: Die Gießerei
      In Orbit: Im Orbit
      The Citadel: Die Zitadelle
      The Wildwood: Der Wildwald
      The Downs: Das Hügelland
      The Canyon: Die Schlucht
      The Glacier: Der Gletscher
      The Marsh: Der Sumpf
      The Ironworks: Die Eisenhütte
      The Aether: Der Äther
      The Moor: Die Heide
      Brushfire: Buschfeuer
      Brambles choke each garden until they touch its brazier. Follow the fire in, and leave before they regrow.: Dornen wuchern in jedem Garten bis zur Feuerschale. Folge dem Feuer und geh, ehe sie nachwachsen.
      Wet Cellars: Nasse Keller
      Rain floods the cellars. You can swim and the monsters cannot, but the sun soon lets them back in.: Regen flutet die Keller. Du kannst schwimmen, die Monster nicht, doch die Sonne lässt sie zurück.
      Generations: Generationen
      These walls play Conway's Life. A lit tile is about to rise, and a pale wall is about to fall.: Die Mauern spielen Conways Life. Helle Felder steigen gleich auf, blasse Mauern fallen gleich.
      Owl Hours: Eulenstunden
      Hunters rule the lanes by day, and owls the fairy ring by night. At other hours each is nearly blind.: Tags herrschen Jäger auf den Wegen, nachts Eulen im Feenring. Sonst sind beide fast blind.
      Cold Snap: Kälteeinbruch
      Snow blocks the lanes and freezes the mere. Skate out for its pellets, and be ashore when the ice cracks.: Schnee sperrt die Wege, der See friert zu. Hol dir seine Perlen und sei an Land, wenn das Eis bricht.
      The sand runs out behind you. Gather what you dare, but never stop, and never cross your own track.: Hinter dir verrinnt der Sand. Sammle, was du wagst, aber halte nie an und kreuze nie deine Spur.
      Cloudburst: Wolkenbruch
      The same bend, five times over. Take it flat out while the slate is pale, and hug the moss when it shines.: Fünfmal dieselbe Kurve. Gib Vollgas, solange der Schiefer hell ist, und bleib am Moos, wenn er glänzt.
      Morning Thaw: Tauwetter
      The sun eats the ice bridges from their edges. Beat the morning, or go the long way round.: Die Sonne nagt am Rand der Eisbrücken. Sei schneller als der Morgen, oder nimm den Umweg.
      Heather Fire: Heidebrand
      Rings of fire run through the heather. Let them pass you on the green moss, and dash when it rains.: Feuerringe laufen durch die Heide. Warte sie auf dem grünen Moos ab, und spurte, wenn es regnet.
