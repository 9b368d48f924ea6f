legend-link = Путь между локациями
