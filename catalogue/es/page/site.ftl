site_update_ready = Hay una versión nueva.
site_reload = Recargar
site_not_now = Ahora no
site_own_storage = ¿Guardaste reglas o practicaste en el navegador? Puede que esta aplicación no tenga esos datos.
site_bring_over = Traerlos

install_how =
    Elige «Añadir a pantalla de inicio» o «Instalar» en el menú del navegador. Luego abre la página una vez desde la
    pantalla de inicio, con conexión. A partir de entonces funciona sin red.
install_needs_host =
    Esta copia es un archivo y no se puede instalar. Abre la página desde un sitio web para ponerla en tu pantalla de
    inicio.
install_why =
    Safari borra lo que un sitio ha guardado si usas el navegador durante siete días sin visitar ese sitio. Instalar la
    página lo evita, pero en un iPhone empieza vacía, porque no comparte el almacenamiento de Safari.
install_carry = Llévate tus reglas y tu historial
install_carry_how =
    Guarda aquí los dos archivos. Luego entra en esta sección desde la página instalada, o desde otro dispositivo, y
    ábrelos. También sirven de copia de seguridad. Tu avance en el curso no se traslada.
install_rules = Tus reglas
install_rules_opened = Ahora estas son tus reglas.
install_history = Tu historial de práctica
